package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.layout.AttributeForm;
import dev.dynaloom.internal.layout.AttributeType;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;

/**
 * When a row's time is up. DynamoDB ignores an expiry that is no number or is five years old, so
 * existing tables use 0 for "never". Types with hand-made keys follow that rule. With derived keys,
 * a time in the past has passed, however long ago.
 */
public final class Expiry {
  private static final long FIVE_YEARS = Duration.ofDays(5 * 365 + 1).toSeconds();

  private Expiry() {}

  /** The latest expiry that DynamoDB ignores, in epoch seconds. */
  public static long lastIgnored(Instant now) {
    return now.getEpochSecond() - FIVE_YEARS;
  }

  /** Whether DynamoDB will never remove a row that has this value in its TTL attribute. */
  public static <A> boolean isIgnored(A expiry, AttributeForm<A> form, Instant now) {
    return !isNumber(expiry, form) || isAtMost(String.valueOf(form.text(expiry)), lastIgnored(now));
  }

  static <A> boolean isNumber(A expiry, AttributeForm<A> form) {
    String text = form.text(expiry);
    return text != null && expiry.equals(form.scalar(AttributeType.N, text));
  }

  /** Whether the value names a time that has come. */
  public static <A> boolean isPast(A expiry, AttributeForm<A> form, Instant now) {
    String text = form.text(expiry);
    return text != null && isAtMost(text, now.getEpochSecond());
  }

  private static boolean isAtMost(String number, long limit) {
    try {
      return new BigDecimal(number).compareTo(BigDecimal.valueOf(limit)) <= 0;
    } catch (NumberFormatException noNumber) {
      return false;
    }
  }
}
