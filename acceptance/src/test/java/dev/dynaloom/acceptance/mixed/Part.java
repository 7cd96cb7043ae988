package dev.dynaloom.acceptance.mixed;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.IsoFields;
import java.util.List;

/**
 * A field in a pattern's key.
 *
 * @param form how the annotation writes it, with {@code %s} for the field
 */
record Part(String field, String form) {
  static Part of(String field) {
    return new Part(field, "%s");
  }

  static Part random(Field field, Dice dice) {
    List<String> forms = List.of("%s", "desc(%s)");
    if (field.shape() == Scalar.WORD) {
      forms = List.of("%s", "ignoreCase(%s)", "prefix(%s, 2)", "prefix(ignoreCase(%s), 2)");
    } else if (field.shape() == Tags.WORDS) {
      forms = List.of("each(%s)", "ignoreCase(each(%s))");
    } else if (field.shape() instanceof Choice || field.shape() == Scalar.OWNER) {
      forms = List.of("%s");
    } else if (field.shape() == Scalar.DAY) {
      forms = List.of("week(%s)", "desc(week(%s))", "quarter(%s)", "desc(%s)");
    } else if (field.shape() instanceof Level) {
      forms = List.of("ordinal(%s)", "desc(ordinal(%s))");
    }
    return new Part(field.name(), dice.pick(forms));
  }

  boolean matches(Object argument, Object value) {
    if (value instanceof List<?> members) {
      return members.stream().anyMatch(member -> matches(argument, member));
    }
    return (value instanceof String text && form.contains("ignoreCase"))
        ? text.equalsIgnoreCase((String) argument)
        : argument.equals(value);
  }

  /** A number that rises along the results, for a value that the generated API gave. */
  @SuppressWarnings("EnumOrdinal") // The order of declaration is what is tested.
  long rank(Object value) {
    long rank;
    if (value instanceof LocalDate day) {
      LocalDate week = form.contains("week") ? day.with(DayOfWeek.MONDAY) : day;
      rank = (form.contains("quarter") ? day.with(IsoFields.DAY_OF_QUARTER, 1) : week).toEpochDay();
    } else {
      rank = value instanceof Enum<?> constant ? constant.ordinal() : (Long) value;
    }
    return form.startsWith("desc") ? -rank : rank;
  }

  @Override
  public String toString() {
    return form.formatted(field);
  }
}
