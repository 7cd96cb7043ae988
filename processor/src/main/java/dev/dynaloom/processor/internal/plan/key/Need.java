package dev.dynaloom.processor.internal.plan.key;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.EdgeShape.Role;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.model.WhenClauses;
import dev.dynaloom.processor.internal.plan.Access;
import dev.dynaloom.processor.internal.plan.LayoutNames;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one pattern, listing or membership of a collection asks of one type's keys.
 *
 * <p>Its {@link #steps} are the sets of parts that a query may bind: {@code by}, then one more of
 * {@code sortBy} at a time. One key serves several needs exactly when all their steps form a chain
 * of subsets. That holds for a group if it holds for each pair, so sharing keys is graph colouring.
 */
public final class Need {

  /**
   * The options of the declaration.
   *
   * @param fallback where it goes if the table's own keys cannot serve it
   * @param returns the fields of a smaller record, or null for the whole value
   * @param index the declared index that it names
   */
  public record Options(
      Slot.Kind fallback, int shards, @Nullable List<Field> returns, @Nullable String index) {}

  public final ItemType item;
  public final Access.Kind kind;

  /** The declared name, without the type's. */
  public final String label;

  public final List<KeyPart.Field> by;
  public final List<KeyPart.Field> sortBy;

  /** Whether it is sorted by a total, which is then a sort key by itself. */
  public final boolean isRanking;

  public final boolean isLargestFirst;
  public final Coverage coverage;
  public final Options options;
  public final Location location;
  public final List<Set<String>> steps = new ArrayList<>();

  private Need(
      ItemType item,
      Access.Kind kind,
      String label,
      Shape shape,
      Options options,
      Location location) {
    this.item = item;
    this.kind = kind;
    this.label = label;
    this.by = KeyFields.parts(item, shape.by());
    this.isRanking = shape.sortBy().size() == 1 && item.isTotal(shape.sortBy().get(0).field());
    this.isLargestFirst = isRanking && shape.sortBy().get(0).has(Part.Function.DESC);
    this.sortBy =
        KeyFields.parts(item, isRanking ? List.of(shape.sortBy().get(0).asked()) : shape.sortBy());
    this.coverage = Coverage.of(item, shape.when(), shape.by());
    this.options = options;
    this.location = location;
    Set<String> bound = new HashSet<>(KeyFields.names(by));
    steps.add(Set.copyOf(bound));
    for (KeyPart.Field part : sortBy) {
      bound.add(part.name());
      steps.add(Set.copyOf(bound));
    }
  }

  private record Shape(List<Part> by, List<Part> sortBy, @Nullable WhenClauses when) {}

  public static Need of(ItemType item, QueryPattern pattern) {
    Structure returns = pattern.returns();
    Options options =
        new Options(
            pattern.local()
                ? Slot.Kind.LOCAL
                : fallback(
                    pattern.consistent()
                        || pattern.by().stream().anyMatch(part -> part.has(Part.Function.EACH))),
            pattern.shards(),
            returns == null
                ? null
                : item.fields().stream().filter(f -> returns.field(f.name()).isPresent()).toList(),
            pattern.index());
    Shape shape = new Shape(pattern.by(), pattern.sortBy(), pattern.when());
    return new Need(item, Access.Kind.PATTERN, pattern.name(), shape, options, pattern.location());
  }

  public static Need of(
      ItemType item, CollectionPattern collection, CollectionPattern.Member member) {
    return new Need(
        item,
        Access.Kind.COLLECTION,
        collection.name(),
        new Shape(member.by(), member.sortBy(), member.when()),
        new Options(fallback(collection.consistent()), 1, null, collection.index()),
        collection.location());
  }

  public static Need listing(ItemType item, EdgeShape edge, Role... ends) {
    List<Part> by =
        Stream.of(ends)
            .flatMap(end -> edge.end(end).fields().stream())
            .distinct()
            .map(Part::of)
            .toList();
    return new Need(
        item,
        Access.Kind.LISTING,
        LayoutNames.listingLabel(ends),
        new Shape(by, List.of(), null),
        new Options(fallback(edge.mirrored()), 1, null, null),
        item.location());
  }

  /** What a parent asks of the pattern that lists its children: their ids, in any order. */
  public static Need ofChildren(ItemType item, QueryPattern listing) {
    return new Need(
        item,
        Access.Kind.PATTERN,
        listing.name(),
        new Shape(listing.by(), List.of(), null),
        new Options(fallback(false), 1, item.ids(), null),
        listing.location());
  }

  /** The name of its pattern. */
  public String name() {
    return isMembership() ? label : LayoutNames.pattern(item, label);
  }

  public boolean isMembership() {
    return kind == Access.Kind.COLLECTION;
  }

  /** Whether it is about a tenant's type, and asks for the values of all tenants. */
  public boolean crossesTenants() {
    return item.tenant() != null && !KeyFields.beginWithTenant(item, by);
  }

  public Slot.Kind fallback() {
    return options.fallback();
  }

  /** The names of the {@code by} parts. */
  public Set<String> bound() {
    return steps.get(0);
  }

  public List<KeyPart.Field> parts() {
    return Stream.concat(by.stream(), sortBy.stream()).toList();
  }

  /** Whether it reads less than the whole value. */
  public boolean isNarrow() {
    return options.returns() != null;
  }

  /** The stored attributes that its results are made from. */
  public Set<String> reads() {
    return storedOf(field -> !field.keyOnly());
  }

  /** The same in a lookup row, whose key holds the id but need not hold other key-only fields. */
  public Set<String> readsInLookup() {
    return storedOf(field -> !field.keyOnly() || isOnlyInIndexKeys(field));
  }

  private Set<String> storedOf(Predicate<Field> stored) {
    List<Field> fields = new ArrayList<>(item.ids());
    fields.addAll(wanted());
    if (item.ttl() != null) {
      fields.add(item.ttl());
    }
    fields.removeIf(stored.negate());
    return new TreeSet<>(KeyFields.attributes(fields));
  }

  /** The fields of its results that a main row holds only in the keys of indexes. */
  List<Field> readsFromIndexKeys() {
    return wanted().stream().filter(this::isOnlyInIndexKeys).toList();
  }

  /** The fields of its results, and those that it judges whole while its keys hold a prefix. */
  private List<Field> wanted() {
    List<Field> fields =
        new ArrayList<>(Objects.requireNonNullElse(options.returns(), item.fields()));
    parts().stream()
        .filter(part -> part.modifiers().prefix() > 0)
        .forEach(part -> fields.add(KeyFields.field(item, part.attribute()).orElseThrow()));
    return fields.stream().distinct().toList();
  }

  private boolean isOnlyInIndexKeys(Field field) {
    return field.keyOnly() && !item.ids().contains(field);
  }

  /** Whether one key can serve both. */
  public boolean canShareWith(Need other) {
    return coverage.equals(other.coverage)
        && crossesTenants() == other.crossesTenants()
        && each().equals(other.each())
        && options.shards() == other.options.shards()
        && leavesPartitionTo(other)
        && other.leavesPartitionTo(this)
        && steps.stream()
            .allMatch(
                a -> other.steps.stream().allMatch(b -> a.containsAll(b) || b.containsAll(a)));
  }

  /**
   * Its part that gives a row for each member of a set. Other needs would find a value twice there.
   */
  public Optional<KeyPart.Field> each() {
    return by.stream().filter(part -> part.modifiers().each()).findFirst();
  }

  /** A collection's partition is exactly its {@code by}, so nothing coarser can share it. */
  private boolean leavesPartitionTo(Need other) {
    return !other.isMembership() || bound().containsAll(other.bound());
  }

  private static Slot.Kind fallback(boolean consistent) {
    return consistent ? Slot.Kind.LOOKUP : Slot.Kind.GLOBAL;
  }

  @Override
  public String toString() {
    return name();
  }
}
