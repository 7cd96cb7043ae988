package dev.dynaloom.tools.internal.compare;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pattern that takes a good part of the bill, with its alternatives.
 *
 * @param index where it is now; null for the table
 * @param dollars a month, for its reads and for writing and storing the keys that it reads
 * @param alternatives the cheapest first
 * @param ruledOut those that were tried, and that it cannot have
 */
public record CostlyPattern(
    String name,
    @Nullable String index,
    double dollars,
    List<Alternative> alternatives,
    List<RuledOut> ruledOut) {
  /** The reason is in sentences. */
  public record RuledOut(Alternative.Kind kind, String reason) {}
}
