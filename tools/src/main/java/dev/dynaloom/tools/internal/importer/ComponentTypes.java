package dev.dynaloom.tools.internal.importer;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.rows.Bookkeeping;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** Infers Java types from sample values. It collects the records and enums that they need. */
final class ComponentTypes {
  static final ClassName STRING = ClassName.get(String.class);
  static final TypeName WHOLE = TypeName.LONG.box();
  static final TypeName DECIMAL = ClassName.get(BigDecimal.class);

  /** A constructor takes 255 slots, and a long needs two. */
  private static final int MOST_COMPONENTS = 120;

  /** With more names than this, a map of one type of value holds data in its names. */
  private static final int MOST_ENTRIES = 30;

  private final String packageName;
  private final JavaNames typeNames;
  private final List<String> guesses;
  private int leftOut;
  private final Map<String, List<Component>> records = new LinkedHashMap<>();
  private final Map<String, String> constants = new LinkedHashMap<>();

  ComponentTypes(String packageName, JavaNames typeNames, List<String> guesses) {
    this.packageName = packageName;
    this.typeNames = typeNames;
    this.guesses = guesses;
  }

  Map<String, List<Component>> records() {
    return records;
  }

  /** The one constant of each enum. */
  Map<String, String> constants() {
    return constants;
  }

  /** A component for each attribute that the items have and that can be typed. */
  List<Component> of(String owner, List<Map<String, Datum>> items, JavaNames names) {
    List<Component> components = new ArrayList<>();
    valuesByName(items)
        .forEach(
            (attribute, all) -> {
              String objection =
                  attribute.isEmpty() || Bookkeeping.isOurs(attribute)
                      ? "as the name is reserved"
                      : components.size() == MOST_COMPONENTS
                          ? "as it has too many attributes for one record"
                          : null;
              TypeName type = objection == null ? typeOf(owner + " " + attribute, all) : null;
              if (type == null) {
                leftOut++;
                guesses.add(
                    "%s leaves out %s, %s. Writes keep it as it is."
                        .formatted(
                            owner,
                            Wording.quoted(attribute),
                            Objects.requireNonNullElse(objection, "whose values differ in type")));
              } else {
                components.add(
                    new Component(
                        names.member(attribute), attribute, type, all.size() < items.size()));
              }
            });
    return components;
  }

  /** A type that has only this text, if Java can name it. */
  TypeName constant(String wanted, String text) {
    if (!text.matches("[A-Za-z][A-Za-z0-9_]*") || SourceVersion.isKeyword(text)) {
      return STRING;
    }
    String name = typeNames.type(wanted);
    constants.put(name, text);
    return ClassName.get(packageName, name);
  }

  /** A type other than String only where it would store the very same text. */
  static TypeName ofTexts(List<String> texts) {
    if (isCanonical(ScalarType.UUID, texts)) {
      return ClassName.get(UUID.class);
    }
    if (isCanonical(ScalarType.DATE, texts)) {
      return ClassName.get(LocalDate.class);
    }
    return isCanonical(ScalarType.INSTANT, texts) ? ClassName.get(Instant.class) : STRING;
  }

  private static Map<String, List<Datum>> valuesByName(List<Map<String, Datum>> items) {
    Map<String, List<Datum>> values = new LinkedHashMap<>();
    items.stream()
        .flatMap(item -> item.entrySet().stream())
        .filter(entry -> !entry.getValue().isNull())
        .forEach(
            entry ->
                values
                    .computeIfAbsent(entry.getKey(), name -> new ArrayList<>())
                    .add(entry.getValue()));
    return values;
  }

  /** Returns null if the values are of several types. */
  private @Nullable TypeName typeOf(String name, List<Datum> values) {
    if (values.isEmpty()) {
      guesses.add("No sample shows a '" + name + "', so it is a string.");
      return STRING;
    }
    if (!areOfOneType(values)) {
      return null;
    }
    List<String> texts = values.stream().map(Datum::text).toList();
    return switch (values.get(0).type()) {
      case "S" -> ofTexts(texts);
      case "N" -> isCanonical(ScalarType.LONG, texts) ? WHOLE : DECIMAL;
      case "B" -> TypeName.get(byte[].class);
      case "BOOL" -> TypeName.BOOLEAN.box();
      case "M" -> nested(name, values.stream().map(Datum::entries).toList());
      case "L" -> list(name, values.stream().flatMap(value -> value.elements().stream()));
      case "SS", "NS" ->
          holding(Set.class, name, values.stream().flatMap(value -> value.elements().stream()));
      case "BS" -> ParameterizedTypeName.get(Set.class, byte[].class);
      default -> null;
    };
  }

  private static boolean areOfOneType(List<Datum> values) {
    return values.stream().map(Datum::type).distinct().count() <= 1;
  }

  /**
   * A write drops what a changed element does not know, so a record that leaves anything out will
   * not do.
   */
  private @Nullable TypeName list(String name, Stream<Datum> elements) {
    int known = leftOut;
    int said = guesses.size();
    Set<String> declared = Set.copyOf(records.keySet());
    TypeName typed = holding(List.class, name, elements);
    if (leftOut == known) {
      return typed;
    }
    leftOut = known;
    guesses.subList(said, guesses.size()).clear();
    records.keySet().retainAll(declared);
    guesses.add(
        "The elements of "
            + Wording.quoted(name)
            + " have entries that no record can hold, so each is a raw AttributeValue.");
    return ParameterizedTypeName.get(
        ClassName.get(List.class),
        ClassName.get("software.amazon.awssdk.services.dynamodb.model", "AttributeValue"));
  }

  private @Nullable TypeName holding(Class<?> container, String name, Stream<Datum> inside) {
    TypeName element = typeOf(name + " entry", inside.toList());
    if (element == null) {
      return null;
    }
    return container == Map.class
        ? ParameterizedTypeName.get(ClassName.get(container), STRING, element)
        : ParameterizedTypeName.get(ClassName.get(container), element);
  }

  private @Nullable TypeName nested(String wanted, List<Map<String, Datum>> maps) {
    Set<String> names = valuesByName(maps).keySet();
    List<Datum> inside = maps.stream().flatMap(map -> map.values().stream()).toList();
    boolean namesAreData =
        names.size() > MOST_ENTRIES
            || names.stream().noneMatch(name -> name.matches("\\p{L}[\\p{L}0-9_ -]{0,30}"));
    if (namesAreData && areOfOneType(inside)) {
      return holding(Map.class, wanted, inside.stream());
    }
    String name = typeNames.type(wanted);
    List<Component> components = new ArrayList<>(of(name, maps, new JavaNames()));
    if (components.isEmpty()) {
      return null;
    }
    if (components.size() == 1) {
      // A record of one required component would be stored as that component, and not as a map.
      components.replaceAll(
          only -> new Component(only.name(), only.attribute(), only.type(), true));
    }
    records.put(name, components);
    return ClassName.get(packageName, name);
  }

  private static boolean isCanonical(ScalarType type, List<String> texts) {
    try {
      return texts.stream().allMatch(text -> type.canonical(text).equals(text));
    } catch (KeyException e) {
      return false;
    }
  }
}
