package dev.dynaloom.runtime;

import java.time.Instant;
import java.util.Optional;

/**
 * One change to an entity or a link, as the table's stream reports it.
 *
 * @param before empty for {@link Kind#CREATED}
 * @param after empty for {@link Kind#DELETED} and {@link Kind#EXPIRED}
 * @param at when DynamoDB recorded it, to the second
 * @param sequenceNumber the same on each delivery of the change, so it can serve to detect repeats
 * @param <T> the entity or edge
 */
public record ChangeEvent<T>(
    ChangeEvent.Kind kind,
    ItemKey<T> key,
    Optional<T> before,
    Optional<T> after,
    Instant at,
    String sequenceNumber) {

  /** What happened to the value. */
  public enum Kind {
    /** It did not exist before. */
    CREATED,
    /** It existed before, and still does. */
    UPDATED,
    /** It was deleted or unlinked. */
    DELETED,
    /** Its time ran out, and DynamoDB or a later write has now removed it. */
    EXPIRED
  }

  /** The value after the change, or as it last was. */
  public T value() {
    return after.or(() -> before).orElseThrow();
  }

  /** The id of the value's tenant, as the text that its field stores; empty for a shared type. */
  public Optional<String> tenant() {
    return key instanceof TenantItemKey<T> owned
        ? Optional.of(owned.storedTenant())
        : Optional.empty();
  }
}
