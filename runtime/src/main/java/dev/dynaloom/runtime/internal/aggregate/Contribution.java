package dev.dynaloom.runtime.internal.aggregate;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What one item adds to all aggregates.
 *
 * @param shares by the aggregate's name
 * @param expiry the item's, in epoch seconds, or {@link #NEVER}
 */
record Contribution(Map<String, Share> shares, long expiry) {
  static final long NEVER = Long.MAX_VALUE;
  static final Contribution NONE = new Contribution(Map.of(), NEVER);

  /** Of a main row, or of none. */
  static Contribution of(
      Session session, Binding<?, ?, ?, ?> binding, @Nullable Map<String, AttributeValue> row) {
    if (row == null) {
      return NONE;
    }
    Map<String, AttributeValue> value = binding.complete(row);
    Map<String, Share> shares = new HashMap<>();
    for (AggregateLayout aggregate : session.layout().aggregates()) {
      Share share =
          aggregate.source().equals(binding.type().name())
              ? Share.of(aggregate, binding, value)
              : null;
      if (share != null) {
        shares.put(aggregate.name(), share);
      }
    }
    String ttl = session.layout().ttlAttribute();
    boolean expires =
        ttl != null && !session.schema().storedRows().neverExpires(row, session.now());
    return shares.isEmpty()
        ? NONE
        : new Contribution(shares, expires ? expiryIn(row.get(ttl)) : NEVER);
  }

  static long expiryIn(@Nullable AttributeValue seconds) {
    return seconds == null || seconds.n() == null ? NEVER : new BigDecimal(seconds.n()).longValue();
  }

  boolean isExpiredAt(Instant time) {
    return expiry <= time.getEpochSecond();
  }
}
