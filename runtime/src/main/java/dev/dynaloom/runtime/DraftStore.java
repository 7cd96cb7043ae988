package dev.dynaloom.runtime;

import java.util.function.Consumer;

/**
 * Builds an entity's next version in several writes, which ordinary reads do not see. An entity has
 * one draft at a time.
 *
 * @param <T> the entity
 * @param <K> its key
 * @param <U> its changes
 */
public interface DraftStore<T, K, U> {
  /**
   * Makes the value the draft, in place of any other. Its version is the one that the draft builds
   * on: 0 for a new entity.
   */
  T putDraft(T value);

  /**
   * Changes the draft, starting one from the committed value if there is none.
   *
   * @throws NotFoundException if there is neither
   */
  T updateDraft(K key, Consumer<U> changes);

  /**
   * Makes the draft the next version and removes it, in one transaction.
   *
   * @throws NotFoundException if there is no draft
   * @throws VersionConflictException if another version was committed since the draft began
   */
  T commitDraft(K key);

  /** Removes the draft if there is one. */
  void discardDraft(K key);
}
