package dev.dynaloom.acceptance.mixed;

import java.util.Map;

/** The rule of a field that Dynaloom keeps from other values. */
sealed interface Derived {
  /** What the field must hold in this value, or null. */
  Object in(Map<String, Object> value, Reference reference);

  /** A field of the node or the parent that {@code via} names. */
  record Copy(String via, String original, String source, boolean eventual) implements Derived {
    String name() {
      return Field.named(via, source);
    }

    Field field(Shape shape) {
      String options =
          "via = \"%s\", field = \"%s\"%s"
              .formatted(via, source, eventual ? ", eventual = true" : "");
      return Field.optional(name(), shape).as(Field.Role.DERIVED, "@Copy(" + options + ")");
    }

    @Override
    public Object in(Map<String, Object> value, Reference reference) {
      Map<String, Object> held =
          value.get(via) instanceof Long id ? reference.live(Key.of(original, id)) : null;
      return held == null ? null : held.get(source);
    }
  }

  /**
   * The number of a value's children or the sum of their ranks: of all, or only of the red ones.
   */
  record Total(String child, boolean ofRanks, boolean onlyRed) implements Derived {
    /** A total that is added to stored children is optional, or its parent could not be read. */
    Field field(String name, boolean optional) {
      String options =
          "value = %s.class, via = \"owner\"%s%s"
              .formatted(
                  child,
                  ofRanks ? ", sum = \"rank\"" : "",
                  onlyRed ? ", when = \"colour = 'red'\"" : "");
      return (optional ? Field.optional(name, Scalar.NUMBER) : Field.required(name, Scalar.ID))
          .as(Field.Role.DERIVED, "@TotalOf(" + options + ")");
    }

    @Override
    public Object in(Map<String, Object> value, Reference reference) {
      return reference.childrenOf(value.get("id"), child).stream()
          .map(reference::live)
          .filter(each -> !onlyRed || each.get("colour").equals("red"))
          .mapToLong(each -> ofRanks ? (Long) each.get("rank") : 1)
          .sum();
    }
  }
}
