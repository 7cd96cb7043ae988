package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.key.StoredText;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What DynamoDB can tell of a stored time that any program may have spelled. All spellings of one
 * second begin alike, and the one with nine fraction digits sorts as its value does. Each bound is
 * given in that spelling.
 *
 * @param inMillis whether a read drops all but three of those digits
 */
record StoredTimes(Path path, StoredText kind, boolean inMillis) {
  private static final String AFTER_ANY = "~";
  private static final String MIDNIGHT = "T00:00:00";

  /** It is text with no offset, no signed year and no letter in lower case. */
  Expr plain() {
    Expr unsigned = isText().and(compare(When.Operator.GE, "0"));
    return switch (kind) {
      case INSTANT -> unsigned.and(contains("T")).and(contains("Z"));
      case LOCAL_DATE_TIME -> unsigned.and(contains("T"));
      case LOCAL_TIME -> isText();
      default -> unsigned;
    };
  }

  /** As {@link Codec#surely}. */
  @Nullable Expr surely(When.Operator side, String bound) {
    if (!Character.isDigit(bound.charAt(0))) {
      return null;
    }
    if (!bound.contains(".")) {
      return plain().and(compare(side, bound));
    }
    Expr inAnotherSecond = compare(side, side == When.Operator.LT ? first(bound) : last(bound));
    return plain()
        .and(
            inMillis
                ? inAnotherSecond
                : inAnotherSecond.or(isAsLongAs(bound).and(compare(side, bound))));
  }

  /** Holds wherever the stored time reads as this one. */
  Expr mayBe(String time) {
    if (!Character.isDigit(time.charAt(0))) {
      return Expr.isPresent(path);
    }
    Expr sameSecond =
        compare(When.Operator.GE, first(time)).and(compare(When.Operator.LE, last(time)));
    Expr same =
        inMillis
            ? sameSecond
            : compare(When.Operator.EQ, time).or(sameSecond.and(isAsLongAs(time).negate()));
    return isText().and(same.or(plain().negate()));
  }

  /**
   * At or below each spelling of the second. Seconds of 0 may be left out, and midnight be 24:00.
   */
  private String first(String time) {
    String second = second(time);
    if (kind == StoredText.INSTANT && second.endsWith(MIDNIGHT)) {
      return LocalDate.parse(second.substring(0, second.indexOf('T'))).minusDays(1) + "T24";
    }
    return second.endsWith(":00") ? second.substring(0, second.length() - 3) : second;
  }

  /** Above each spelling of the second. A leap second is read as the one before it. */
  private static String last(String time) {
    return second(time).replaceFirst("23:59:59$", "23:59:60") + AFTER_ANY;
  }

  private static String second(String time) {
    return time.substring(0, time.indexOf('.'));
  }

  /** It comes first in each condition, since local engines fail to order values of two types. */
  private Expr isText() {
    return new Expr.OfType(path, AttributeValue.Type.S);
  }

  private Expr isAsLongAs(String time) {
    return new Expr.Exceeds(path, time.length() - 1);
  }

  private Expr contains(String letter) {
    return new Expr.Contains(path, AttributeValues.string(letter));
  }

  private Expr compare(When.Operator operator, String text) {
    return new Expr.Compare(path, operator, AttributeValues.string(text));
  }
}
