package dev.dynaloom.internal.layout;

import java.util.List;

/**
 * Figures over the values of one type, kept in a row per group by a stream consumer.
 *
 * @param name the kind of its rows
 * @param source the type that it counts
 * @param key a group's row, from the source's attributes; the partition key begins with an
 *     underscore, and {@link Placement#when} selects the values that count
 * @param summed the numeric attributes whose sum and average it keeps
 * @param extremes the numeric attributes whose minimum and maximum it keeps
 */
public record AggregateLayout(
    String name, String source, Placement key, List<String> summed, List<String> extremes) {
  public AggregateLayout {
    summed = List.copyOf(summed);
    extremes = List.copyOf(extremes);
  }
}
