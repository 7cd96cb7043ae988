package dev.dynaloom.tracker.api;

import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.ItemReader;
import dev.dynaloom.runtime.NotFoundException;

/** Reads a value that a URL names, so that its absence is the same 404 as in a write. */
final class Existing {
  private Existing() {}

  static <T, K extends ItemKey<T>> T get(ItemReader<T, K> store, K key) {
    return store
        .getConsistent(key)
        .orElseThrow(() -> new NotFoundException(key, key + " does not exist"));
  }
}
