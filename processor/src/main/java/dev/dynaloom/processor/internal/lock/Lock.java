package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.layout.When;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that stored data depends on, as plain values. Everything is named as it is stored.
 *
 * @param dropped indexes that the model no longer uses. The live table may still have them, so a
 *     name is used again only with the same projection
 * @param predicates the rows of the predicate catalogue
 * @param droppedTypes the last revision of each type that the model no longer has. The table
 *     remembers it, in rows and in the record of backfills
 * @param moving the patterns that have new keys, and may read older ones until those are complete
 * @param patterns the index that serves each pattern, or {@link #TABLE}
 */
public record Lock(
    String table,
    char separator,
    IndexLayout primary,
    @Nullable String typeAttribute,
    @Nullable String ttlAttribute,
    boolean stream,
    boolean enhancedClient,
    List<IndexLayout> indexes,
    List<IndexLayout> dropped,
    List<String> predicates,
    SortedMap<String, Type> types,
    SortedMap<String, Integer> droppedTypes,
    List<String> moving,
    SortedMap<String, String> patterns) {

  /** The version of the file's format. */
  public static final int FORMAT = 1;

  /** The place of a pattern that needs no index. */
  public static final String TABLE = "table";

  /** Whether a pattern of a later layout waits for a revision that this lock has not reached. */
  public boolean lacksKeysOf(PatternLayout pattern) {
    return pattern.since().entrySet().stream()
        .anyMatch(
            since -> {
              Type type = types.get(since.getKey());
              return type == null || type.stamp().revision() < since.getValue();
            });
  }

  public Lock withMoving(List<String> patternNames) {
    return with(types, patternNames);
  }

  Lock with(SortedMap<String, Type> newTypes, List<String> newMoving) {
    return new Lock(
        table,
        separator,
        primary,
        typeAttribute,
        ttlAttribute,
        stream,
        enhancedClient,
        indexes,
        dropped,
        predicates,
        newTypes,
        droppedTypes,
        newMoving,
        patterns);
  }

  /**
   * An entity or an edge.
   *
   * @param parents by the attribute that refers to each
   * @param attributes by path: {@code address.city}, {@code tags[]}
   * @param droppedAttributes the paths of removed fields, whose values stored rows keep
   * @param rows by kind
   * @param groupings see {@link Groupings}; only for an aggregate that is gone or has had others
   * @param retired attributes that stored rows may still hold, and writes remove: index keys, an
   *     expiry, and what upgrades left behind
   */
  public record Type(
      Stamp stamp,
      List<String> id,
      @Nullable String version,
      @Nullable String ttl,
      @Nullable String tenant,
      @Nullable Edge edge,
      SortedMap<String, Parent> parents,
      Copying copying,
      SortedMap<String, Attribute> attributes,
      List<String> droppedAttributes,
      SortedMap<String, Row> rows,
      SortedMap<String, Aggregate> aggregates,
      SortedMap<String, Groupings.Grouping> groupings,
      List<String> retired,
      LockedUpgrades upgrades) {

    /** Whether a field has an attribute of this name to itself. */
    boolean stores(String name) {
      Attribute field = attributes.get(StoredShape.step(name));
      return field != null && !field.keyOnly();
    }

    boolean hasOnlyInKeys(String name) {
      Attribute field = attributes.get(StoredShape.step(name));
      return field != null && field.keyOnly();
    }

    /** Whether stored rows may hold an attribute of this name, for whatever purpose. */
    boolean knows(String name) {
      String path = StoredShape.step(name);
      return attributes.containsKey(path)
          || droppedAttributes.contains(path)
          || retired.contains(name)
          || upgrades.open().stream().anyMatch(upgrade -> upgrade.digest().equals(name));
    }

    Row main() {
      return rows.values().stream()
          .filter(row -> row.role() == RowLayout.Role.MAIN)
          .findFirst()
          .orElseThrow();
    }

    /** The attributes that repeat one of a node or a parent. */
    List<String> copies() {
      return Stream.concat(
              edge == null ? Stream.of() : edge.copies().keySet().stream(),
              parents.values().stream().flatMap(parent -> parent.copies().keySet().stream()))
          .sorted()
          .toList();
    }

    /** The copies of both that the stream's consumer rewrites in only one. */
    List<String> switchedFrom(Type before) {
      return copies().stream()
          .filter(before.copies()::contains)
          .filter(
              copy -> copying.eventual().contains(copy) != before.copying.eventual().contains(copy))
          .toList();
    }

    /** All the keys of its rows, and the index keys of its aggregates: those that can leave. */
    Stream<Keys> movableKeys() {
      return Stream.concat(
          rows.values().stream().flatMap(row -> row.placements().stream()),
          aggregates.values().stream().flatMap(aggregate -> aggregate.indexes().stream()));
    }

    Type withStamp(Stamp other) {
      return with(other, attributes, rows, aggregates, retired, upgrades);
    }

    Type withKeys(SortedMap<String, Row> newRows, SortedMap<String, Aggregate> newAggregates) {
      return with(stamp, attributes, newRows, newAggregates, retired, upgrades);
    }

    /** Changes the keys of its rows. */
    Type mapKeys(UnaryOperator<Keys> change) {
      SortedMap<String, Row> changed = new TreeMap<>(rows);
      changed.replaceAll((kind, row) -> row.mapKeys(change));
      return withKeys(changed, aggregates);
    }

    Type withUpgrades(LockedUpgrades others, SortedMap<String, Attribute> stored) {
      return with(stamp, stored, rows, aggregates, retired, others);
    }

    Type retiring(Collection<String> names) {
      List<String> all = List.copyOf(ChangeCollector.union(retired, names));
      return with(stamp, attributes, rows, aggregates, all, upgrades);
    }

    private Type with(
        Stamp newStamp,
        SortedMap<String, Attribute> newAttributes,
        SortedMap<String, Row> newRows,
        SortedMap<String, Aggregate> newAggregates,
        List<String> newRetired,
        LockedUpgrades newUpgrades) {
      return new Type(
          newStamp,
          id,
          version,
          ttl,
          tenant,
          edge,
          parents,
          copying,
          newAttributes,
          droppedAttributes,
          newRows,
          newAggregates,
          groupings,
          newRetired,
          newUpgrades);
    }
  }

  /**
   * A stored value.
   *
   * @param constants an enum's constants, or a sealed type's tags
   */
  public record Attribute(
      String type, boolean optional, @Nullable String defaultValue, List<String> constants) {

    /** Whether a row without it cannot be read. A missing set reads as an empty one. */
    boolean mustBeStored() {
      return !optional && defaultValue == null && !type.equals(StoredShape.SET);
    }

    boolean keyOnly() {
      return type.endsWith(StoredShape.IN_KEYS);
    }
  }

  /**
   * One kind of row.
   *
   * @param only the attributes that a lookup row holds; empty for all
   */
  public record Row(RowLayout.Role role, Keys key, List<Keys> indexes, List<String> only) {
    /** The keys in the table, then those in indexes. */
    public List<Keys> placements() {
      return Stream.concat(Stream.of(key), indexes.stream()).toList();
    }

    public Optional<Keys> placement(@Nullable String index) {
      return placements().stream().filter(keys -> Objects.equals(keys.index(), index)).findFirst();
    }

    Row withIndexes(List<Keys> others) {
      return new Row(role, key, others, only);
    }

    Row mapKeys(UnaryOperator<Keys> change) {
      return new Row(role, change.apply(key), indexes.stream().map(change).toList(), only);
    }

    Row dated(ToIntFunction<Keys> since) {
      return mapKeys(keys -> keys.dated(since));
    }
  }

  /**
   * A {@link Placement}.
   *
   * @param when the text of its condition
   * @param since the revision that added it to stored rows, or 0 if none was stored without it
   * @param leaving whether no pattern needs it any more, so that it is written only until finish
   * @param heldSince for each key-only attribute that the keys before these held in the same way,
   *     the revision since which the index has held it
   */
  public record Keys(
      @Nullable String index,
      List<KeyTemplate> partition,
      List<KeyTemplate> sort,
      String when,
      boolean handMade,
      int since,
      boolean leaving,
      SortedMap<String, Integer> heldSince) {

    /** The revision since which stored rows have had this key-only attribute in this index. */
    int since(String attribute) {
      return heldSince.getOrDefault(attribute, since);
    }

    /** The placement without its condition. */
    public Placement placement() {
      return new Placement(index, partition, sort, When.ALWAYS);
    }

    Keys dated(ToIntFunction<Keys> dating) {
      return new Keys(
          index, partition, sort, when, handMade, dating.applyAsInt(this), leaving, heldSince);
    }

    Keys mapParts(UnaryOperator<KeyPart> change) {
      return new Keys(
          index,
          KeyTemplate.map(partition, change),
          KeyTemplate.map(sort, change),
          when,
          handMade,
          since,
          leaving,
          heldSince);
    }

    Keys holding(String attribute, int revision) {
      SortedMap<String, Integer> held = new TreeMap<>(heldSince);
      held.put(attribute, revision);
      return new Keys(index, partition, sort, when, handMade, since, leaving, held);
    }
  }

  /**
   * What an edge adds to a type.
   *
   * @param nodes the types of its from, to and via ends
   * @param countedSince the revision that made stored links enforced, or 0
   * @param copies by the edge's attribute
   */
  public record Edge(
      List<String> nodes,
      boolean symmetric,
      boolean enforced,
      int countedSince,
      SortedMap<String, Copy> copies) {

    /** The type that a copy is taken from. */
    String nodeOf(Copy copy) {
      return nodes.get(
          switch (copy.side()) {
            case FROM -> 0;
            case TO -> 1;
            case VIA -> 2;
            case PARENT -> throw new IllegalArgumentException("A parent is no end of an edge");
          });
    }
  }

  /**
   * A reference to a parent.
   *
   * @param attributes those that hold the parent's id
   * @param copies the parent's attribute that each one repeats
   * @param totals by the parent's attribute
   */
  public record Parent(
      String node,
      List<String> attributes,
      SortedMap<String, String> copies,
      SortedMap<String, Total> totals,
      Reference.Since since) {

    /** Whether stored children are counted at the right parents for both. */
    boolean refersLike(Parent other) {
      return node.equals(other.node) && attributes.equals(other.attributes);
    }

    /** Whether the other has the same totals, and no copy that stored children lack. */
    boolean covers(Parent other) {
      return refersLike(other)
          && copies.entrySet().containsAll(other.copies.entrySet())
          && totals.keySet().equals(other.totals.keySet())
          && other.totals.entrySet().stream()
              .allMatch(total -> total.getValue().addsLike(totals.get(total.getKey())));
    }
  }

  /**
   * What a child adds to an attribute of its parent.
   *
   * @param when the text of its condition
   * @param begunIn as in {@link Reference.Total}, like {@code addedSince}
   */
  public record Total(@Nullable String summed, String when, int begunIn, int addedSince) {
    boolean addsLike(@Nullable Total other) {
      return other != null && Objects.equals(summed, other.summed) && when.equals(other.when);
    }
  }

  /**
   * Who rewrites a type's copies.
   *
   * @param eventual those that the stream's consumer does
   * @param switched those that have been eventual in some revisions and not in others
   */
  public record Copying(List<String> eventual, List<String> switched) {}

  /** The source of a copied attribute. */
  public record Copy(Reference.Side side, String source) {}

  /** The keys of an aggregate's rows, and the attributes that it has figures of. */
  public record Aggregate(
      Keys key, List<String> summed, List<String> extremes, List<Keys> indexes) {
    /** Whether its stored rows hold all that the other needs. */
    boolean covers(Aggregate other) {
      return Likeness.sameKeys(key, other.key)
          && summed.containsAll(other.summed)
          && extremes.containsAll(other.extremes);
    }

    /** Its keys in that index, of which it has at most one. */
    public Optional<Keys> in(@Nullable String index) {
      return indexes.stream().filter(keys -> Objects.equals(keys.index(), index)).findFirst();
    }

    /** The earlier like of a later aggregate's keys, in the table or in an index. */
    Optional<Keys> find(Keys later) {
      return later.index() == null
          ? Optional.of(key)
          : in(later.index()).filter(own -> Likeness.sameKeys(own, later));
    }

    Aggregate withIndexes(List<Keys> others) {
      return new Aggregate(key, summed, extremes, others);
    }

    Aggregate dated(ToIntFunction<Keys> since) {
      return new Aggregate(
          key.dated(since),
          summed,
          extremes,
          indexes.stream().map(keys -> keys.dated(since)).toList());
    }
  }
}
