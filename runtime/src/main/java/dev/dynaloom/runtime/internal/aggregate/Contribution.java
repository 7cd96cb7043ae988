package dev.dynaloom.runtime.internal.aggregate;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What one item adds to all aggregates.
 *
 * @param shares by {@link AggregateLayout#share}
 * @param expiry the item's, in epoch seconds, or {@link #NEVER}
 */
record Contribution(Map<String, Share> shares, long expiry) {
  static final long NEVER = Long.MAX_VALUE;
  static final Contribution NONE = new Contribution(Map.of(), NEVER);
  private static final BigDecimal END_OF_TIME = BigDecimal.valueOf(Instant.MAX.getEpochSecond());

  /**
   * Of a main row, or of none. A value that one aggregate cannot count is left out of that one,
   * since no retry would change it, and {@code uncounted} is told why.
   */
  static Contribution of(
      Session session,
      Binding binding,
      @Nullable Map<String, AttributeValue> row,
      Consumer<KeyException> uncounted) {
    if (row == null) {
      return NONE;
    }
    Map<String, AttributeValue> value = binding.completeNarrow(row);
    Map<String, Share> shares = new HashMap<>();
    for (AggregateLayout aggregate : session.layout().aggregatesOver(binding.type())) {
      try {
        Share share = Share.of(aggregate, binding, value);
        if (share != null) {
          shares.put(aggregate.share(), share);
        }
      } catch (KeyException e) {
        uncounted.accept(
            new KeyException(
                "The item at %s of table %s is left out of %s: %s"
                    .formatted(
                        session.schema().keyOf(row),
                        session.table(),
                        aggregate.name(),
                        e.getMessage()),
                e));
      }
    }
    return new Contribution(shares, expiryOf(session, row));
  }

  /** Of a row that this code does not count. Groups that other code keeps may still hold it. */
  static Contribution uncounted(Session session, @Nullable Map<String, AttributeValue> row) {
    return row == null ? NONE : new Contribution(Map.of(), expiryOf(session, row));
  }

  private static long expiryOf(Session session, Map<String, AttributeValue> row) {
    String ttl = session.layout().ttlAttribute();
    return ttl == null || session.schema().storedRows().neverExpires(row, session.now())
        ? NEVER
        : expiryIn(row.get(ttl));
  }

  static long expiryIn(@Nullable AttributeValue seconds) {
    if (seconds == null || seconds.n() == null) {
      return NEVER;
    }
    BigDecimal time = new BigDecimal(seconds.n());
    return time.compareTo(END_OF_TIME) > 0 ? NEVER : time.max(END_OF_TIME.negate()).longValue();
  }

  boolean countsAs(Contribution other) {
    return shares.equals(other.shares) && (shares.isEmpty() || expiry == other.expiry);
  }

  boolean isExpiredAt(Instant time) {
    return expiry <= time.getEpochSecond();
  }

  @Nullable Long expiresAt() {
    return expiry == NEVER ? null : expiry;
  }
}
