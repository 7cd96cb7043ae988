package dev.dynaloom.processor.internal.plan;

import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.processor.internal.model.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way to read the table, with the story of its place.
 *
 * @param name {@code Order.byCustomer}, {@code User.get}, or a collection's own. Where the kind
 *     {@link Kind#hasPattern has a pattern}, it is also that {@link PatternLayout}'s name
 * @param type the stored name of the type that it belongs to; null for a collection
 * @param row the kind of row that a get reads: a main row, a guard or an aggregate; else null
 * @param reason why it is where it is, in whole sentences
 * @param proved what the prover showed, a sentence each; empty until it has run
 * @param passedOver hand-made keys that would have served, had they sorted as declared
 */
public record Access(
    String name,
    Kind kind,
    @Nullable String type,
    @Nullable String row,
    String reason,
    List<String> proved,
    @Nullable PatternLayout passedOver,
    Location location) {

  /** What asked for the access. */
  public enum Kind {
    /** A value by its id. */
    GET,
    /** A value by a unique field: its guard, then its main row. */
    UNIQUE,
    AGGREGATE,
    /** A pattern over an aggregate. */
    GROUPS,
    PATTERN,
    COLLECTION,
    /** The links at one or two of an edge's ends. */
    LISTING,
    NODE_WITH_EDGES,
    HISTORY;

    /** Whether it is a query or a scan, rather than a get. */
    public boolean hasPattern() {
      return this != GET && this != UNIQUE && this != AGGREGATE;
    }
  }

  public Access {
    proved = List.copyOf(proved);
  }

  public Access withProved(List<String> proved) {
    return new Access(name, kind, type, row, reason, proved, passedOver, location);
  }
}
