package dev.dynaloom.runtime;

import java.util.Map;
import java.util.Optional;

/** Values of any types as they were at one moment. */
public final class Snapshot {
  private final Map<ItemKey<?>, Optional<?>> values;

  private Snapshot(Map<ItemKey<?>, Optional<?>> values) {
    this.values = values;
  }

  /** Makes a snapshot from each key that was read, with its value or none. */
  public static Snapshot of(Map<? extends ItemKey<?>, ? extends Optional<?>> values) {
    return new Snapshot(Map.copyOf(values));
  }

  /**
   * Returns the value that the key had, if any.
   *
   * @throws IllegalArgumentException if the key was not among those read
   */
  @SuppressWarnings("unchecked") // A key's value is of the key's type.
  public <T> Optional<T> get(ItemKey<T> key) {
    Optional<?> value = values.get(key);
    if (value == null) {
      throw new IllegalArgumentException(key + " is not among the keys of this snapshot");
    }
    return (Optional<T>) value;
  }
}
