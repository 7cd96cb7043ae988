package dev.dynaloom.internal.layout;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How one question is answered: a declared pattern, an item collection, an edge's listing, a node
 * with its edges, or a history.
 *
 * <p>The templates are those of the rows read, except that a collection's sort template is the
 * prefix that its members share, or absent. A request renders them up to the first field that is
 * not bound. So {@code by} binds every partition field, and perhaps the first sort fields where
 * patterns share keys; {@code sortBy} names the sort fields that follow.
 *
 * @param name as in the report: {@code Order.byCustomer}, {@code Marriage.from}
 * @param kinds the kinds of row that it returns
 * @param index null for the table
 * @param by the {@link KeyPart.Field#name names} that its arguments bind
 * @param sortBy the names that the caller may go on to bind in order, the last perhaps to a range
 * @param filter what a scan selects, beyond the kind
 * @param projection the attributes to ask for; empty for all
 * @param since by type name, the revision to which stored rows must be backfilled before the answer
 *     is whole; empty if the pattern is as old as its types
 */
public record PatternLayout(
    String name,
    Operation operation,
    List<String> kinds,
    @Nullable String index,
    List<KeyTemplate> partition,
    List<KeyTemplate> sort,
    List<String> by,
    List<String> sortBy,
    When filter,
    List<String> projection,
    Map<String, Integer> since) {

  /** The request that serves a pattern. */
  public enum Operation {
    QUERY,
    SCAN
  }

  public PatternLayout {
    kinds = List.copyOf(kinds);
    partition = List.copyOf(partition);
    sort = List.copyOf(sort);
    by = List.copyOf(by);
    sortBy = List.copyOf(sortBy);
    projection = List.copyOf(projection);
    since = Collections.unmodifiableMap(new TreeMap<>(since));
  }

  /** A query of the rows that are at {@code keys}. */
  public static PatternLayout query(
      String name, List<String> kinds, Placement keys, List<String> by, List<String> sortBy) {
    return new PatternLayout(
        name,
        Operation.QUERY,
        kinds,
        keys.index(),
        keys.partition(),
        keys.sort(),
        by,
        sortBy,
        When.ALWAYS,
        List.of(),
        Map.of());
  }

  public static PatternLayout scan(String name, String kind, When filter) {
    return new PatternLayout(
        name,
        Operation.SCAN,
        List.of(kind),
        null,
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        filter,
        List.of(),
        Map.of());
  }

  public PatternLayout withProjection(List<String> projection) {
    return new PatternLayout(
        name, operation, kinds, index, partition, sort, by, sortBy, filter, projection, since);
  }

  public PatternLayout withSince(Map<String, Integer> since) {
    return new PatternLayout(
        name, operation, kinds, index, partition, sort, by, sortBy, filter, projection, since);
  }

  /** The number of partitions that one query reads. */
  public int shards() {
    for (KeyTemplate template : partition) {
      for (KeyPart part : template.parts()) {
        if (part instanceof KeyPart.Shard shard) {
          return shard.count();
        }
      }
    }
    return 1;
  }
}
