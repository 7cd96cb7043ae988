package dev.dynaloom.runtime.internal.codec;

/** What a change or a condition can name: a field, or an entry of a map. */
public sealed interface Placed<V> permits StoredField, Place {
  /** Where it is in the item or record that has it. */
  Place<V> place();
}
