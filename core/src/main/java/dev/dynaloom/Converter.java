package dev.dynaloom;

/**
 * Stores a type of your own as one that Dynaloom supports. Name it in {@link Table#converters} or
 * {@link Attribute#converter}.
 *
 * <p>A converter needs a constructor without parameters. One instance serves all threads, and never
 * sees null. In a key, a value sorts as its stored form does.
 *
 * @param <T> your type
 * @param <S> the stored type: any type that a field may have
 */
public interface Converter<T, S> {
  /** Returns the form in which {@code value} is stored. Equal values must give equal forms. */
  S toStored(T value);

  /** Returns the value that {@link #toStored} turned into {@code stored}. */
  T fromStored(S stored);
}
