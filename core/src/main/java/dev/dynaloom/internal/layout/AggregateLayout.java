package dev.dynaloom.internal.layout;

import java.util.List;
import java.util.Map;

/**
 * Figures over the values of one type, kept in a row per group by a stream consumer.
 *
 * @param name the kind of its rows
 * @param source the type that it counts
 * @param key a group's row, from the source's attributes; the partition key begins with an
 *     underscore, and {@link Placement#when} selects the values that count
 * @param summed the numeric attributes whose sum and average it keeps
 * @param extremes the numeric attributes whose minimum and maximum it keeps
 * @param generation which of the ways that an aggregate of this name has grouped values, from 1
 * @param since the source's revision that added it to stored data, or 0 if it has seen every value
 * @param indexes a group's keys in indexes, from its parts and figures
 * @param patterns the queries of groups. They are not among the layout's, which all read values
 */
public record AggregateLayout(
    String name,
    String source,
    Placement key,
    List<String> summed,
    List<String> extremes,
    int generation,
    int since,
    List<Placement> indexes,
    List<PatternLayout> patterns) {
  public AggregateLayout {
    summed = List.copyOf(summed);
    extremes = List.copyOf(extremes);
    indexes = List.copyOf(indexes);
    patterns = List.copyOf(patterns);
  }

  public AggregateLayout(
      String name, String source, Placement key, List<String> summed, List<String> extremes) {
    this(name, source, key, summed, extremes, 1, 0, List.of(), List.of());
  }

  public AggregateLayout withSince(int revision) {
    return new AggregateLayout(
        name, source, key, summed, extremes, generation, revision, indexes, patterns);
  }

  public AggregateLayout withPatterns(List<Placement> indexes, List<PatternLayout> patterns) {
    return new AggregateLayout(
        name, source, key, summed, extremes, generation, since, indexes, patterns);
  }

  public AggregateLayout withGeneration(int generation) {
    return new AggregateLayout(
        name, source, key, summed, extremes, generation, since, indexes, patterns);
  }

  /** Its name in a receipt, where other generations keep their shares apart. */
  public String share() {
    return inGeneration(name, generation);
  }

  public static String inGeneration(String name, int generation) {
    return generation == 1 ? name : name + "." + generation;
  }

  /** As {@link PatternLayout#since}. */
  public Map<String, Integer> backfill() {
    return since == 0 ? Map.of() : Map.of(source, since);
  }

  /** Whether it, or a pattern over it, was added to stored data. */
  public boolean needsRebuilding() {
    return since > 0 || patterns.stream().anyMatch(pattern -> !pattern.since().isEmpty());
  }
}
