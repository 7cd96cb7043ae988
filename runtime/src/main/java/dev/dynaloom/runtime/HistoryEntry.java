package dev.dynaloom.runtime;

import java.time.Instant;
import java.util.Optional;

/**
 * One entry in an entity's history.
 *
 * @param version its number; for a draft, one more than the version that it builds on
 * @param value the entity as it was written; for a deletion, as it last was
 * @param at when it was written, by the writer's clock
 * @param <T> the entity
 */
public record HistoryEntry<T>(
    long version,
    HistoryEntry.Kind kind,
    T value,
    Instant at,
    Optional<String> author,
    Optional<String> reason) {

  /** What happened to the entity. */
  public enum Kind {
    /** It was created or changed. */
    WRITTEN,
    /** It was deleted. */
    DELETED,
    /** This is its next version, not yet committed. */
    DRAFT
  }
}
