package dev.dynaloom.acceptance.mixed;

import dev.dynaloom.runtime.HistoryEntry;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** What the reference holds under one key. Values have the fields of every revision. */
final class Item {
  record Version(HistoryEntry.Kind kind, Map<String, Object> value) {}

  /** Null if there is none. It may have expired, as may the draft and the versions. */
  Map<String, Object> value;

  Map<String, Object> draft;
  final NavigableMap<Long, Version> history = new TreeMap<>();

  /** Code older than this must refuse to write the value. */
  int floor;

  /** Code older than this may refuse, as a migration or a rename may have rewritten the row. */
  int possibleFloor;

  static long versionOf(Map<String, Object> value) {
    return value == null
        ? 0
        : (Long) value.getOrDefault(Field.VERSION.name(), Field.VERSION.fallback());
  }

  /** Records a write over the live value, if any. A null {@code next} deletes it. */
  void write(Type type, Map<String, Object> live, Map<String, Object> next) {
    Map<String, Object> written = new TreeMap<>(next == null ? live : next);
    if (type.has(Type.Trait.HISTORY)) {
      long version = versionOf(live) + 1;
      if (!history.isEmpty() && (live == null || history.containsKey(version))) {
        version = history.lastKey() + 1;
      }
      written.put(Field.VERSION.name(), version);
      history.put(
          version,
          new Version(
              next == null ? HistoryEntry.Kind.DELETED : HistoryEntry.Kind.WRITTEN, written));
    }
    value = next == null ? null : written;
    floor = next == null ? 0 : type.floor;
    possibleFloor = floor;
  }

  void mayBeRewrittenAs(Type type) {
    if (value != null) {
      possibleFloor = Math.max(possibleFloor, type.floor);
    }
  }
}
