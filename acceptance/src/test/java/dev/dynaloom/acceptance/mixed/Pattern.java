package dev.dynaloom.acceptance.mixed;

import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * An access pattern.
 *
 * @param onlyIfPresent the field that its {@code when} requires, or null
 * @param options further members of the annotation, which do not change its answers
 */
record Pattern(String name, Part by, Part sortBy, String onlyIfPresent, String options) {
  static Pattern random(Type type, Dice dice) {
    List<Field> optional = type.fields(field -> field.nullable() && field.settable());
    return new Pattern(
        dice.fresh("pattern"),
        Part.random(dice.pick(type.fields(field -> field.shape() == Scalar.WORD)), dice),
        Part.random(dice.pick(type.fields(Pattern::isSortable)), dice),
        !optional.isEmpty() && dice.oneIn(3) ? dice.pick(optional).name() : null,
        dice.pick(List.of("", "", ", consistent = true", ", shards = 2")));
  }

  private static boolean isSortable(Field field) {
    Shape shape = field.shape();
    return !field.nullable()
        && (shape == Scalar.NUMBER || shape == Scalar.DAY || shape instanceof Level);
  }

  /** Names its keys. Another order of an enum that it sorts by makes it another pattern. */
  String basisIn(Type type) {
    Shape sorted = type.fields(field -> field.name().equals(sortBy.field())).get(0).shape();
    return sorted instanceof Level level ? name + level.places() : name;
  }

  boolean uses(Field field) {
    return Arrays.asList(by.field(), sortBy.field(), onlyIfPresent).contains(field.name());
  }

  boolean finds(Map<String, Object> value, String word) {
    return by.matches(word, value.get(by.field()))
        && (onlyIfPresent == null || value.containsKey(onlyIfPresent));
  }

  String source() {
    String when = onlyIfPresent == null ? "" : ", when = \"" + onlyIfPresent + " is present\"";
    return "@AccessPattern(name = \"%s\", by = \"%s\", sortBy = \"%s\"%s%s)\n"
        .formatted(name, by, sortBy, when, options);
  }
}
