package dev.dynaloom.tools.internal.importer;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The rows that a model is inferred from, in bounded memory: an even sample of all, and one of each
 * look, so that a rare type or a rarely absent attribute is seen too.
 */
final class RowSample {

  /** For each row that there is room for, roughly in bytes of heap. */
  private static final long WEIGHT_OF_A_ROW = 12_000;

  private static final int WEIGHT_OF_A_VALUE = 120;

  private final TableDescription keys;
  private final int room;
  private final Lowest even = new Lowest();
  private final Lowest looks = new Lowest();
  private long seen;

  private record Entry(long position, SourceRow row, long weight) {}

  /** Each of the two parts has room for so many rows, or fewer large ones. */
  RowSample(TableDescription keys, int room) {
    this.keys = keys;
    this.room = room;
  }

  void offer(SourceRow row) {
    Entry entry =
        new Entry(
            seen,
            row,
            Datum.map(row.item())
                .andParts()
                .mapToLong(value -> WEIGHT_OF_A_VALUE + 2L * value.text().length())
                .sum());
    even.offer(seen++, entry);
    looks.offer(lookOf(row).hashCode(), entry);
  }

  long seen() {
    return seen;
  }

  /** In the order in which they came. */
  List<SourceRow> rows() {
    return Stream.of(even, looks)
        .flatMap(part -> part.entries.values().stream())
        .distinct()
        .sorted(Comparator.comparingLong(Entry::position))
        .map(Entry::row)
        .toList();
  }

  /** Its attributes with their types, what may name its type, and the words that begin its keys. */
  private String lookOf(SourceRow row) {
    StringBuilder look = new StringBuilder();
    new TreeMap<>(row.item())
        .forEach(
            (name, value) ->
                look.append(name)
                    .append(value.type())
                    .append(Kinds.mayNameAType(name) ? value.text() : ""));
    keys.primary()
        .keys()
        .forEach(
            key -> look.append(KeySyntax.outline(Objects.requireNonNull(row.text(key.name())))));
    return look.toString();
  }

  /** Keeps the entries whose scrambled numbers are lowest, which is a fair draw that repeats. */
  private final class Lowest {
    final TreeMap<Long, Entry> entries = new TreeMap<>();
    private long weight;

    void offer(long number, Entry entry) {
      if (entries.putIfAbsent(new SplittableRandom(number).nextLong(), entry) == null) {
        weight += entry.weight();
      }
      while (entries.size() > room || (weight > room * WEIGHT_OF_A_ROW && entries.size() > 1)) {
        weight -= entries.pollLastEntry().getValue().weight();
      }
    }
  }
}
