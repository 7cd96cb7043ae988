package dev.dynaloom.acceptance.mixed;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** A record: nested, a variant, or an entity or edge itself. */
record Struct(String javaType, List<Field> fields) implements Shape {
  /** It has two fields, as one would be stored bare. No two new values have the same label. */
  static Struct nested(Dice dice, Shape content) {
    return new Struct(
        dice.fresh("Part"),
        List.of(Field.required("label", Scalar.NOTE), Field.optional("content", content)));
  }

  @SuppressWarnings("unchecked")
  static Map<String, Object> entries(Object value) {
    return (Map<String, Object>) value;
  }

  @Override
  public String declarations() {
    return declarations("");
  }

  String declarations(String supertypes) {
    return declaration(supertypes)
        + fields.stream().map(field -> field.shape().declarations()).collect(joining());
  }

  /** The source of this record alone. */
  String declaration(String supertypes) {
    return fields.stream()
        .map(Field::source)
        .collect(joining(", ", "record " + javaType + "(", ")" + supertypes + " {}\n"));
  }

  @Override
  public Map<String, Object> random(Dice dice) {
    return edit(Map.of(), dice, field -> true);
  }

  @Override
  public Map<String, Object> edit(Object seen, Dice dice) {
    return edit(entries(seen), dice, field -> dice.oneIn(2));
  }

  private Map<String, Object> edit(Map<String, Object> seen, Dice dice, Predicate<Field> chosen) {
    Map<String, Object> value = new TreeMap<>(seen);
    for (Field field : fields) {
      if (field.settable() && chosen.test(field)) {
        value.compute(field.name(), (name, old) -> field.edit(old, dice));
      }
    }
    return value;
  }

  @Override
  public Map<String, Object> view(Object stored) {
    Map<String, Object> value = new TreeMap<>();
    for (Field field : fields) {
      Object held = entries(stored).get(field.slot());
      value.compute(
          field.name(), (name, none) -> held == null ? field.fallback() : field.shape().view(held));
    }
    return value;
  }

  @Override
  public Map<String, Object> overwrite(Object stored, Object written) {
    Map<String, Object> value = new TreeMap<>(entries(stored));
    for (Field field : fields) {
      Object next = entries(written).get(field.name());
      value.compute(
          field.slot(),
          (slot, old) -> old == null || next == null ? next : field.shape().overwrite(old, next));
    }
    return value;
  }

  @Override
  public Struct grow(Dice dice) {
    List<Field> grown = new ArrayList<>(fields.stream().map(field -> field.grow(dice)).toList());
    if (grown.equals(fields) || dice.oneIn(2)) {
      grown.add(Field.addable(dice));
    }
    return new Struct(javaType, grown);
  }

  @Override
  public Object toJava(Object value, Build build) {
    List<Object> components = new ArrayList<>();
    for (Field field : fields) {
      Object held = entries(value).get(field.name());
      // A total is a primitive, for which a caller passes 0.
      Object absent = field.shape() == Scalar.ID ? (Object) 0L : null;
      components.add(held == null ? absent : field.shape().toJava(held, build));
    }
    return Reflect.construct(build.load(javaType), components);
  }
}
