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
  private static final int MAX_ROWS = 2_000;

  /** Roughly in bytes of heap. */
  private static final long MAX_WEIGHT = 24 << 20;

  private static final int WEIGHT_OF_A_VALUE = 120;

  private final TableDescription keys;
  private final Lowest even = new Lowest();
  private final Lowest looks = new Lowest();
  private long seen;

  private record Entry(long position, SourceRow row, long weight) {}

  RowSample(TableDescription keys) {
    this.keys = keys;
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
  private static final class Lowest {
    final TreeMap<Long, Entry> entries = new TreeMap<>();
    private long weight;

    void offer(long number, Entry entry) {
      if (entries.putIfAbsent(new SplittableRandom(number).nextLong(), entry) == null) {
        weight += entry.weight();
      }
      while (entries.size() > MAX_ROWS || (weight > MAX_WEIGHT && entries.size() > 1)) {
        weight -= entries.pollLastEntry().getValue().weight();
      }
    }
  }
}
