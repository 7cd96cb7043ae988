package dev.dynaloom.internal.layout;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.Text;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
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
 * @param filter what a scan or a stand-in selects, beyond the kind
 * @param projection the attributes to ask for; empty for all
 * @param since by type name, the revision to which stored rows must be backfilled before the answer
 *     is whole; empty if the pattern is as old as its types
 * @param members those of an item collection, one for each of {@code kinds}, so that a kind is
 *     there twice if its type is a member twice; empty for any other pattern
 * @param span set if a collection reads only a stretch of its partition, in place of all that
 *     begins with {@code sort}
 * @param standIns the same question on older keys, the newest first. While {@code since} is not
 *     reached, the first one whose own is answers instead
 * @param fetches whether its rows hold too little, as those of a stand-in may, so that each value's
 *     main row is read by a batch get
 * @param largestFirst whether it is sorted by {@code desc} of a total, which has no descending key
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
    Map<String, Integer> since,
    List<Member> members,
    @Nullable Span span,
    List<PatternLayout> standIns,
    boolean fetches,
    boolean largestFirst) {

  /** The request that serves a pattern. */
  public enum Operation {
    QUERY,
    SCAN
  }

  /**
   * One part of a collection's result.
   *
   * @param name the declared one, which the result's accessor has
   * @param single whether there is at most one, so that the result has an {@code Optional}
   * @param lead the fixed text that its sort keys begin with, which a hand-made key may lack
   */
  public record Member(String name, String kind, boolean single, String lead) {}

  /**
   * The sort keys of a collection that shares its parent's partition with another. The parent is at
   * the end where reading starts. The key condition is {@code BETWEEN from AND to}.
   *
   * @param backwards whether the query must run from the last key to the first. That gives the
   *     parent first and each member in its declared order, so nothing is reversed afterwards
   */
  public record Span(String from, String to, boolean backwards) {
    /** Whether a sort key that begins with this text can be in the span. */
    public boolean meets(String lead) {
      return Text.compare(lead, to) <= 0 && (from.startsWith(lead) || Text.compare(from, lead) < 0);
    }
  }

  public PatternLayout {
    members = List.copyOf(members);
    standIns = List.copyOf(standIns);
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
        Map.of(),
        List.of(),
        null,
        List.of(),
        false,
        false);
  }

  public static PatternLayout scan(String name, String kind, When filter) {
    return scan(name, kind, List.of(), filter);
  }

  public static PatternLayout scan(String name, String kind, List<String> by, When filter) {
    return new PatternLayout(
        name,
        Operation.SCAN,
        List.of(kind),
        null,
        List.of(),
        List.of(),
        by,
        List.of(),
        filter,
        List.of(),
        Map.of(),
        List.of(),
        null,
        List.of(),
        false,
        false);
  }

  public PatternLayout withKinds(List<String> kinds) {
    return edited(copy -> copy.kinds = kinds);
  }

  /** The stand-ins then ask for the same. */
  public PatternLayout withProjection(List<String> projection) {
    List<PatternLayout> narrowed =
        standIns.stream().map(standIn -> standIn.withProjection(projection)).toList();
    return edited(
        copy -> {
          copy.projection = projection;
          copy.standIns = narrowed;
        });
  }

  public PatternLayout withSince(Map<String, Integer> since) {
    return edited(copy -> copy.since = since);
  }

  public PatternLayout withMembers(List<Member> members) {
    return edited(copy -> copy.members = members);
  }

  public PatternLayout withSpan(@Nullable Span span) {
    return edited(copy -> copy.span = span);
  }

  public PatternLayout withFilter(When filter) {
    return edited(copy -> copy.filter = filter);
  }

  public PatternLayout withStandIns(List<PatternLayout> standIns) {
    return edited(copy -> copy.standIns = standIns);
  }

  public PatternLayout fetching() {
    return edited(copy -> copy.fetches = true);
  }

  public PatternLayout fromLargest() {
    return edited(copy -> copy.largestFirst = true);
  }

  /** Whether the declared order is that of descending keys. See {@link Span#backwards}. */
  public boolean isBackwards() {
    return largestFirst || (span != null && span.backwards());
  }

  /**
   * Returns the member of a collection that a row belongs to. Null means that the row is no part of
   * the result: it may still have the keys of a member that has been dropped.
   *
   * @param sortKey the row's first sort attribute in {@link #index}; empty if there is none
   */
  public @Nullable Member memberOf(String kind, String sortKey) {
    for (Member member : members) {
      if (member.kind().equals(kind) && sortKey.startsWith(member.lead())) {
        return member;
      }
    }
    return null;
  }

  /**
   * Whether these are keys that the query reads. A row can have several in one index, under
   * conditions that exclude each other, and their fixed text tells them apart.
   */
  public boolean reads(Placement keys) {
    String lead = Placement.lead(keys.sort());
    return Objects.equals(index, keys.index())
        && Placement.lead(partition).equals(Placement.lead(keys.partition()))
        && (partition.isEmpty() || partition.get(0).label().equals(keys.partition().get(0).label()))
        && lead.startsWith(Placement.lead(sort))
        && (span == null || span.meets(lead));
  }

  /** Whether these are the keys of the rows that it reads for one position in {@link #kinds}. */
  public boolean reads(int position, Placement keys) {
    return reads(keys)
        && (members.isEmpty() || members.get(position).lead().equals(Placement.lead(keys.sort())));
  }

  /** The number of partitions that one query reads. */
  public int shards() {
    return KeyTemplate.shardsOf(partition);
  }

  private PatternLayout edited(Consumer<Editable> edit) {
    Editable copy = new Editable();
    edit.accept(copy);
    return new PatternLayout(
        copy.name,
        copy.operation,
        copy.kinds,
        copy.index,
        copy.partition,
        copy.sort,
        copy.by,
        copy.sortBy,
        copy.filter,
        copy.projection,
        copy.since,
        copy.members,
        copy.span,
        copy.standIns,
        copy.fetches,
        copy.largestFirst);
  }

  private final class Editable {
    String name = name();
    Operation operation = operation();
    List<String> kinds = kinds();
    @Nullable String index = index();
    List<KeyTemplate> partition = partition();
    List<KeyTemplate> sort = sort();
    List<String> by = by();
    List<String> sortBy = sortBy();
    When filter = filter();
    List<String> projection = projection();
    Map<String, Integer> since = since();
    List<Member> members = members();
    @Nullable Span span = span();
    List<PatternLayout> standIns = standIns();
    boolean fetches = fetches();
    boolean largestFirst = largestFirst();
  }
}
