package dev.dynaloom.acceptance.mixed;

import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * An access pattern.
 *
 * @param onlyIfPresent the field that its {@code when} requires, or null
 * @param returns the fields that it gives, or none if it gives whole values
 */
record Pattern(
    String name, Part by, Part sortBy, String onlyIfPresent, List<String> returns, Place place) {
  /** Where its keys are, which does not change its answers. */
  record Place(boolean consistent, int shards, boolean ownIndex) {
    static final Place INDEX = new Place(false, 1, false);
    static final Place LOOKUP_ROWS = new Place(true, 1, false);
    static final Place OWN_INDEX = new Place(false, 1, true);

    static Place sharded(int shards) {
      return new Place(false, shards, false);
    }

    String options() {
      return (consistent ? ", consistent = true" : "")
          + (shards > 1 ? ", shards = " + shards : "")
          + (ownIndex ? ", ownIndex = true" : "");
    }
  }

  static Pattern of(String name, String by, String sortBy) {
    return new Pattern(name, Part.of(by), Part.of(sortBy), null, List.of(), Place.INDEX);
  }

  static Pattern random(String name, Type type, Dice dice) {
    List<Field> optional = type.fields(field -> field.nullable() && field.settable());
    Field by = dice.pick(type.fields(field -> !field.shape().arguments().isEmpty()));
    Pattern whole =
        new Pattern(
            name,
            Part.random(by, dice),
            Part.random(
                dice.pick(type.fields(field -> isSortable(field) || type.isTotal(field.name()))),
                dice),
            !optional.isEmpty() && dice.oneIn(3) ? dice.pick(optional).name() : null,
            List.of(),
            dice.pick(List.of(Place.INDEX, Place.INDEX, Place.LOOKUP_ROWS, Place.sharded(2))));
    Pattern pattern = by.shape() == Tags.WORDS || dice.oneIn(3) ? whole.widened(type, dice) : whole;
    return pattern.suits(type) ? pattern : random(name, type, dice);
  }

  boolean hasLookupRows(Type type) {
    return place.consistent() || type.field(by.field()).shape() == Tags.WORDS;
  }

  /** Lookup rows cannot follow a total. */
  boolean suits(Type type) {
    return !hasLookupRows(type)
        || type.derived.keySet().stream().filter(type::isTotal).noneMatch(this::gives);
  }

  private static boolean isSortable(Field field) {
    Shape shape = field.shape();
    return !field.nullable()
        && (shape == Scalar.NUMBER
            || shape == Scalar.AMOUNT
            || shape == Scalar.DAY
            || shape instanceof Level);
  }

  Pattern in(Place other) {
    return new Pattern(name, by, sortBy, onlyIfPresent, returns, other);
  }

  /** This pattern, with these fields among those that it returns. */
  Pattern returning(Type type, List<Field> more) {
    List<String> names =
        type
            .fields(
                field ->
                    field.role() == Field.Role.ID
                        || field.name().equals(sortBy.field())
                        || returns.contains(field.name())
                        || more.contains(field))
            .stream()
            .map(Field::name)
            .toList();
    return new Pattern(name, by, sortBy, onlyIfPresent, names, place);
  }

  Pattern widened(Type type, Dice dice) {
    return returning(type, List.of(dice.pick(type.fields), dice.pick(type.fields)));
  }

  /** This pattern for a type that has just been upgraded, or null if its {@code when} is gone. */
  Pattern after(Upgrade upgrade, Type type) {
    if (onlyIfPresent != null
        && type.fields(field -> field.name().equals(onlyIfPresent)).isEmpty()) {
      return null;
    }
    Part newBy = type.field(by.field()).shape() instanceof Choice ? Part.of(by.field()) : by;
    Pattern pattern = new Pattern(name, newBy, sortBy, onlyIfPresent, returns, place);
    return upgrade.before(type.name).stream().anyMatch(field -> returns.contains(field.name()))
        ? pattern.returning(type, upgrade.now(type.name))
        : pattern;
  }

  /**
   * Names what its keys can answer. Other shards, another index or more fields leave that as it is.
   * Another order of an enum that it sorts by does not.
   */
  String basisIn(Type type) {
    return Arrays.asList(
            name,
            by,
            type.field(by.field()).slot(),
            sortBy,
            type.field(sortBy.field()).shape() instanceof Level level ? level.places() : "",
            onlyIfPresent,
            place.consistent())
        .toString();
  }

  boolean uses(Field field) {
    return Arrays.asList(by.field(), sortBy.field(), onlyIfPresent).contains(field.name())
        || returns.contains(field.name());
  }

  boolean gives(String field) {
    return returns.isEmpty() || returns.contains(field);
  }

  boolean finds(Map<String, Object> value, Object argument) {
    return by.matches(argument, value.get(by.field()))
        && (onlyIfPresent == null || value.containsKey(onlyIfPresent));
  }

  String annotation(Type type) {
    String when = onlyIfPresent == null ? "" : ", when = \"" + onlyIfPresent + " is present\"";
    String narrow = returns.isEmpty() ? "" : ", returns = " + resultName(type) + ".class";
    return "@AccessPattern(name = \"%s\", by = \"%s\", sortBy = \"%s\"%s%s%s)\n"
        .formatted(name, by, sortBy, when, narrow, place.options());
  }

  String declarations(Type type) {
    return returns.isEmpty()
        ? ""
        : new Struct(resultName(type), returns.stream().map(type::field).map(Field::bare).toList())
            .declaration("");
  }

  private String resultName(Type type) {
    return type.name + "_" + name;
  }
}
