package dev.dynaloom.processor.internal.model;

import java.util.Map;

/**
 * The attributes that a lock has chosen for fields whose type changed. Each map goes from a type's
 * name and a declared attribute to the stored one.
 *
 * @param fields for an item's own fields
 * @param sources for the {@link Upgrade#sources} of its upgrades
 */
public record StoredNames(
    Map<String, Map<String, String>> fields, Map<String, Map<String, String>> sources) {
  public static final StoredNames NONE = new StoredNames(Map.of(), Map.of());

  public StoredNames {
    fields = Map.copyOf(fields);
    sources = Map.copyOf(sources);
  }
}
