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
record Pattern(String name, String by, String sortBy, String onlyIfPresent, String options) {
  static Pattern random(Type type, Dice dice) {
    List<Field> optional = type.fields(field -> field.nullable() && field.settable());
    return new Pattern(
        dice.fresh("pattern"),
        dice.pick(type.fields(field -> field.shape() == Scalar.WORD)).name(),
        dice.pick(type.fields(field -> field.shape() == Scalar.NUMBER && !field.nullable())).name(),
        !optional.isEmpty() && dice.oneIn(3) ? dice.pick(optional).name() : null,
        dice.pick(List.of("", "", ", consistent = true", ", shards = 2")));
  }

  boolean uses(Field field) {
    return Arrays.asList(by, sortBy, onlyIfPresent).contains(field.name());
  }

  boolean finds(Map<String, Object> value, String word) {
    return word.equals(value.get(by))
        && (onlyIfPresent == null || value.containsKey(onlyIfPresent));
  }

  String source() {
    String when = onlyIfPresent == null ? "" : ", when = \"" + onlyIfPresent + " is present\"";
    return "@AccessPattern(name = \"%s\", by = \"%s\", sortBy = \"%s\"%s%s)\n"
        .formatted(name, by, sortBy, when, options);
  }
}
