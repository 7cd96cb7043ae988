package dev.dynaloom.runtime;

/**
 * What a transaction can do with an {@code @AppendOnly} entity.
 *
 * @param <T> the entity
 */
public interface AppendOnlyEntityActions<T> {
  /** See {@link EntityStore#create}. */
  void create(T value);
}
