package dev.dynaloom.internal.range;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.Formats;
import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.key.Times;
import dev.dynaloom.internal.key.Transform;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.TypedAttribute;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The place in a sort key of the field that a range is about. DynamoDB takes one test of a sort
 * key, and its BETWEEN includes both ends; so an open end is fenced by the prefix, and an exclusive
 * end is a text that falls between two values' keys.
 */
final class SortSlot {
  /** Sorts above every character of a number, a time or an id. */
  private static final String AFTER_ANY = "~";

  private static final String AFTER_ANY_TEXT = Character.toString(Character.MAX_CODE_POINT);

  private final TypedAttribute attribute;
  private final KeyTemplate template;
  private final KeyPart.Field field;
  private final String prefix;
  private final Values arguments;
  private final @Nullable KeyPart next;

  /** {@code prefix} is the key up to the field at {@code position}. */
  SortSlot(
      TypedAttribute attribute,
      KeyTemplate template,
      int position,
      String prefix,
      Values arguments) {
    this.arguments = arguments;
    this.attribute = attribute;
    this.template = template;
    this.field = (KeyPart.Field) template.parts().get(position);
    this.prefix = prefix;
    this.next = position + 1 < template.parts().size() ? template.parts().get(position + 1) : null;
  }

  /** Returns null if every key of the partition must be read. */
  @Nullable Term term(Range values) {
    requireSound(values);
    Range wide = outgrows(field, values) ? values.inclusive() : values;
    Range range = field.modifiers().descending() ? wide.reversed() : wide;
    if (range.kind() == Range.Kind.STARTS_WITH) {
      return beginsWith(prefix + encode(range.low()));
    }
    if (!keepsOrder()) {
      return beginsWith(prefix);
    }
    int lowSide = range.hasLow() ? side(range.low()) : -1;
    int highSide = range.hasHigh() ? side(range.high()) : 1;
    if (lowSide > 0 || highSide < 0) {
      return Term.impossible(attribute);
    }
    boolean hasLow = lowSide == 0;
    boolean hasHigh = highSide == 0;
    if (!hasLow && !hasHigh) {
      return beginsWith(prefix);
    }
    boolean exact = separatesValues();
    boolean above = exact && range.kind() == Range.Kind.ABOVE;
    boolean below = exact && range.kind() == Range.Kind.BELOW;
    if (prefix.isEmpty() && next == null && (above || below)) {
      String bound = encode(range.low());
      return above && bound.isEmpty()
          ? null
          : Term.of(attribute, above ? Term.Operator.GT : Term.Operator.LT, bound);
    }
    String low = !hasLow ? prefix : above ? after(range.low()) : first(range.low());
    if (!hasHigh && prefix.isEmpty()) {
      return low.isEmpty() ? null : Term.of(attribute, Term.Operator.GE, low);
    }
    String high = !hasHigh ? successor(prefix) : below ? before(range.high()) : last(range.high());
    return low.isEmpty()
        ? Term.of(attribute, Term.Operator.LE, high)
        : new Term(attribute, Term.Operator.BETWEEN, List.of(low, high));
  }

  /** Whether {@link #term} takes in no row outside its range. */
  boolean isExact() {
    return field.encoding() != Encoding.RAW && keepsOrder() && next instanceof KeyPart.Literal;
  }

  /** Whether a bound is so long that a {@code prefix} cannot tell on which side of it a row is. */
  static boolean outgrows(KeyPart.Field field, Range range) {
    return field.modifiers().prefix() > 0
        && (field.modifiers().mayCut(kept(field, range.low()))
            || field.modifiers().mayCut(kept(field, range.high())));
  }

  /** A value that cannot be made out is kept, so that reading its row reports it. */
  static boolean contains(KeyPart.Field field, Range range, @Nullable String value) {
    try {
      return value == null
          || range.map(bound -> kept(field, bound)).contains(field::compare, kept(field, value));
    } catch (KeyException e) {
      return true;
    }
  }

  /**
   * Returns 0 if a formatted bound can be compared with the keys, and else the sign of the side of
   * them on which it lies. A time of another day has no place among {@code HH:mm} keys of this one.
   */
  private int side(String bound) {
    String format = field.format();
    if (format == null) {
      // A write refuses such a year in this key.
      return field.isTimeAsStored() && Times.hasSignedYear(bound)
          ? (bound.startsWith("+") ? 1 : -1)
          : 0;
    }
    for (Transform bucket : Transform.values()) {
      boolean coarser =
          bucket.isBucket()
              && (!field.transform().isBucket() || bucket.compareTo(field.transform()) < 0);
      String fixed = coarser ? arguments.text(bucket.nameOf(field.attribute())) : null;
      int order =
          fixed == null
              ? 0
              : Text.compare(bucket.apply(Times.withSortedYear(bound)), bucket.apply(fixed));
      if (order != 0) {
        return order;
      }
    }
    return Formats.side(field.type(), format, Times.withSortedYear(bound));
  }

  private void requireSound(Range range) {
    if (range.kind() == Range.Kind.STARTS_WITH
        && (field.type() != ScalarType.TEXT || field.modifiers().isOrdinal())) {
      throw new KeyException(
          "startsWith needs text, and " + field.name() + " is not stored as text");
    }
    if (range.kind() == Range.Kind.BETWEEN
        && field.compare(kept(field, range.low()), kept(field, range.high())) > 0) {
      throw new KeyException(
          "The range of %s is reversed: %s sorts after %s. Give the lower end first, and use descending() for the order"
              .formatted(field.name(), range.low(), range.high()));
    }
  }

  private static String kept(KeyPart.Field field, String text) {
    return field
        .transform()
        .apply(field.transform().isBucket() ? Times.withSortedYear(text) : text);
  }

  /** Whether keys are in the order of values, at least to the precision that they keep. */
  private boolean keepsOrder() {
    if (next != null && !(next instanceof KeyPart.Literal) && field.type() == ScalarType.TEXT) {
      return false;
    }
    return !field.type().isNumber()
        || field.encoding() == Encoding.SORTED
        || field.format() != null
        || attribute.type() == AttributeType.N;
  }

  /** Whether all keys of one value lie together, with no other value's among them. */
  private boolean separatesValues() {
    if (field.encoding() != Encoding.RAW || field.transform().isBucket()) {
      return true;
    }
    return switch (field.type()) {
      case TEXT -> next == null;
      case DATE -> keepsWhole("1987-11-28");
      case YEAR_MONTH -> keepsWhole("1987-11");
      default -> !field.type().isTime();
    };
  }

  /** Whether the field's format loses nothing of this sample. */
  private boolean keepsWhole(String sample) {
    KeyTemplate alone = new KeyTemplate(template.separator(), List.of(field));
    return Map.of(field.name(), sample).equals(alone.match(encode(sample)));
  }

  /** At or below every key of the value. */
  private String first(String value) {
    String second = wholeSecond(value);
    if (second == null) {
      return prefix + encode(value);
    }
    return prefix + (second.endsWith(":00") ? second.substring(0, second.length() - 3) : second);
  }

  /** At or above every key of the value, and of every lesser one. */
  private String last(String value) {
    String second = wholeSecond(value);
    if (second != null) {
      // A local time may end with its minute, and what follows it may sort above the colon.
      boolean toTheMinute =
          field.type() != ScalarType.INSTANT
              && next != null
              && !(next instanceof KeyPart.Literal after && after.text().charAt(0) < ':');
      return prefix
          + (toTheMinute ? second.substring(0, second.lastIndexOf(':')) : second)
          + AFTER_ANY;
    }
    String text = encode(value);
    if (!(next instanceof KeyPart.Literal literal)) {
      return prefix + text + (next == null ? "" : AFTER_ANY_TEXT);
    }
    int end = literal.text().codePointAt(0);
    if (field.encoding() == Encoding.RAW && field.type() == ScalarType.TEXT) {
      // Unescaped, "New#" sorts after "New York#": reach as far as the keys of such a stem.
      int stem = (int) text.chars().takeWhile(c -> c > end).count();
      text = text.substring(0, stem);
    }
    return prefix + text + Character.toString(end + 1);
  }

  /** Above every key of the value, and below those of the next. */
  private String after(String value) {
    return next == null ? last(value) + '\0' : last(value);
  }

  /** Below every key of the value, if any text is; text has no greatest predecessor. */
  private String before(String value) {
    String key = first(value);
    if (next != null || field.type() == ScalarType.TEXT || key.isEmpty()) {
      return key;
    }
    int last = key.length() - 1;
    return key.substring(0, last) + (char) (key.charAt(last) - 1) + AFTER_ANY;
  }

  /**
   * Other programs spell a time in an unformatted key with fewer fraction digits than we do.
   * Returns what all spellings of the value's second share, or null if the field is no such time.
   */
  private @Nullable String wholeSecond(String value) {
    String canonical = field.isTimeAsStored() ? field.type().canonical(value) : "";
    int point = canonical.indexOf('.');
    return point >= 0 ? canonical.substring(0, point) : null;
  }

  private String encode(String value) {
    String encoded =
        field.encode(name -> name.equals(field.name()) ? value : null, template.separator());
    return encoded == null ? "" : encoded;
  }

  private @Nullable Term beginsWith(String text) {
    return text.isEmpty() ? null : Term.of(attribute, Term.Operator.BEGINS_WITH, text);
  }

  /** The least text above all that begin with this one. */
  private static String successor(String text) {
    int last = text.codePointBefore(text.length());
    return text.substring(0, text.length() - Character.charCount(last))
        + Character.toString(last + 1);
  }
}
