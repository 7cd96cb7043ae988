package dev.dynaloom.processor.internal.plan.key;

import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.model.DeclaredIndex;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.TableSchema;
import dev.dynaloom.processor.internal.model.Template;
import dev.dynaloom.processor.internal.plan.LayoutNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The indexes that a plan may use: the declared ones, the locked ones, and new ones. */
public final class Indexes {
  public static final int MAX_GLOBAL = 20;

  private final TableModel model;
  private final IndexLayout primary;
  private final Map<String, IndexLayout> existing = new HashMap<>();
  private final Set<String> takenAttributes = new HashSet<>();
  private final Set<String> closed = new HashSet<>();
  private final Set<String> permanent = new HashSet<>();
  private final Set<String> owners;

  /**
   * Finds the indexes that exist.
   *
   * @param asIfOwning the patterns to treat as if they had {@code ownIndex}
   */
  public Indexes(TableModel model, @Nullable Lock lock, Set<String> asIfOwning) {
    this.model = model;
    this.owners = new HashSet<>(asIfOwning);
    for (ItemType item : model.items()) {
      item.patterns().stream()
          .filter(QueryPattern::ownIndex)
          .forEach(pattern -> owners.add(LayoutNames.pattern(item, pattern.name())));
    }
    TableSchema schema = model.schema();
    List<String> sortKey = schema.sortKey() == null ? List.of() : List.of(schema.sortKey());
    primary = whole(null, IndexLayout.Kind.TABLE, List.of(schema.partitionKey()), sortKey);
    takenAttributes.addAll(schema.primaryKey());
    model
        .items()
        .forEach(
            item -> takenAttributes.addAll(KeyFields.attributes(KeyFields.stored(item).toList())));
    for (DeclaredIndex index : schema.indexes()) {
      existing.put(index.name(), declared(index));
      permanent.add(index.name());
      if (!isShareable(index)) {
        closed.add(index.name());
      }
    }
    schema.indexes().forEach(index -> takenAttributes.addAll(index.attributes()));
    if (lock != null) {
      Stream.concat(lock.indexes().stream(), lock.dropped().stream()).forEach(this::addLocked);
      lock.indexes().stream()
          .filter(index -> index.kind() == IndexLayout.Kind.LOCAL)
          .forEach(index -> permanent.add(Objects.requireNonNull(index.name())));
    }
  }

  public IndexLayout primary() {
    return primary;
  }

  /** Returns the table for null, or an index that is declared or locked. */
  public IndexLayout get(@Nullable String name) {
    return name == null ? primary : Objects.requireNonNull(existing.get(name), name);
  }

  /** The declared indexes, and the locked local ones, which cannot be dropped. */
  public Set<String> permanent() {
    return permanent;
  }

  public boolean exists(String name) {
    return existing.containsKey(name);
  }

  /** Whether the planner may put keys of its own there. */
  public boolean isOpen(String name) {
    return !closed.contains(name);
  }

  /** Whether the planner made the index for a pattern that is sorted by a total. */
  public boolean isRanking(@Nullable String name) {
    return name != null
        && exists(name)
        && !permanent.contains(name)
        && get(name).partition().equals(create(Slot.Kind.GLOBAL, name).partition())
        && get(name).sort().stream().anyMatch(key -> key.type() == AttributeType.N);
  }

  /** Whether the need must have a global index to itself. */
  public boolean givesOwnIndex(Need need) {
    return need.isRanking || owners.contains(need.name());
  }

  /** Keeps the planner's other keys out of an index that one pattern owns. */
  public void reserve(String name) {
    closed.add(name);
  }

  /** Takes in a new index that is for one pattern alone. */
  public void add(IndexLayout index) {
    String name = Objects.requireNonNull(index.name());
    existing.put(name, index);
    reserve(name);
  }

  public Widths widths() {
    return new Widths(model);
  }

  /** The number of attributes that those of these indexes which exist name in their projections. */
  public int projectedBy(Collection<String> names) {
    return names.stream().filter(this::exists).mapToInt(name -> get(name).included().size()).sum();
  }

  /** A global index that the table has never had, so that it can be given any projection. */
  public Slot unborn(Set<String> taken) {
    for (int number = 1; ; number++) {
      String name = "GSI" + number;
      if (!exists(name) && !taken.contains(name) && hasFreeAttributes(name)) {
        return new Slot(Slot.Kind.GLOBAL, name);
      }
    }
  }

  /** The global indexes that the table has or had, and that can take more keys. */
  public List<Slot> openGlobals() {
    return pool(Slot.Kind.GLOBAL, existing.keySet(), 0);
  }

  /** Whether the slot would hold all that the need reads. A new index is made to. */
  public boolean holds(Slot slot, Need need) {
    IndexLayout index = slot.index() == null ? null : existing.get(slot.name());
    return index == null
        || index.projection() == IndexLayout.Projection.ALL
        || (need.isNarrow() && unprojected(index, need).isEmpty());
  }

  /** Whether nothing tells the slot from a new one. */
  public boolean isUnrestricted(Slot slot) {
    return !exists(slot.name()) || get(slot.name()).projection() == IndexLayout.Projection.ALL;
  }

  /**
   * The indexes that cost nothing more, as the table has them anyway, then {@code extra} others.
   */
  public List<Slot> pool(Slot.Kind kind, Set<String> inUse, int extra) {
    List<Slot> pool = new ArrayList<>();
    inUse.stream()
        .filter(name -> isOpen(name) && get(name).kind().name().equals(kind.name()))
        .sorted(LayoutNames.NUMBERED)
        .forEach(name -> pool.add(new Slot(kind, name)));
    int size = pool.size() + extra;
    for (int number = 1; pool.size() < size; number++) {
      String name = (kind == Slot.Kind.LOCAL ? "LSI" : "GSI") + number;
      boolean free =
          exists(name)
              ? !inUse.contains(name) && isOpen(name) && get(name).kind().name().equals(kind.name())
              : hasFreeAttributes(name);
      if (free) {
        pool.add(new Slot(kind, name));
      }
    }
    return pool;
  }

  /** A new index that projects everything. */
  public IndexLayout create(Slot.Kind kind, String name) {
    return kind == Slot.Kind.LOCAL
        ? new IndexLayout(
            name,
            IndexLayout.Kind.LOCAL,
            primary.partition(),
            List.of(TypedAttribute.string(name + "SK")),
            IndexLayout.Projection.ALL,
            List.of())
        : IndexLayout.global(name, name + "PK", name + "SK");
  }

  /** The attributes that the need reads and the index lacks. */
  static Set<String> unprojected(IndexLayout index, Need need) {
    if (index.projection() == IndexLayout.Projection.ALL) {
      return Set.of();
    }
    Set<String> held = new HashSet<>(index.included());
    index.keys().forEach(key -> held.add(key.name()));
    need.item.tableKeys().ifPresent(keys -> keys.templates().forEach(t -> held.add(t.attribute())));
    Set<String> missing = need.reads();
    if (!need.isNarrow() && !need.item.upgrades().isEmpty()) {
      // A whole value is read by its stamp.
      missing.add(Bookkeeping.LAYOUT);
    }
    missing.removeAll(held);
    if (need.item.tableKeys().isPresent()) {
      // Read back from the table's key, which does not show that a number is stored as a string.
      need.item.ids().stream()
          .filter(id -> !id.numberAsString())
          .forEach(id -> missing.remove(id.attribute()));
    }
    for (Field field : need.readsFromIndexKeys()) {
      Map<Template.Placeholder, Set<String>> sources = new HashMap<>();
      for (Template template : need.item.templates()) {
        template.placeholders().stream()
            .filter(p -> p.field().equals(field))
            .forEach(
                p ->
                    sources
                        .computeIfAbsent(p, unused -> new HashSet<>())
                        .add(template.attribute()));
      }
      // Each format of a time may hold another piece of it.
      boolean whole =
          sources.entrySet().stream()
              .anyMatch(
                  source ->
                      source.getKey().timePattern() == null
                          && !Collections.disjoint(source.getValue(), held));
      sources.values().stream()
          .filter(names -> !whole && Collections.disjoint(names, held))
          .forEach(missing::addAll);
    }
    return missing;
  }

  /** Whether every copy of a value is there, since it needs no attribute of the main row alone. */
  boolean takesCopies(@Nullable String name, ItemType item) {
    if (name != null && !exists(name)) {
      return false;
    }
    Set<String> everywhere = new HashSet<>(model.schema().primaryKey());
    Optional.ofNullable(model.schema().typeAttribute()).ifPresent(everywhere::add);
    everywhere.addAll(KeyFields.attributes(item.fields()));
    return get(name).keys().stream().map(TypedAttribute::name).allMatch(everywhere::contains);
  }

  private boolean hasFreeAttributes(String index) {
    return !takenAttributes.contains(index + "PK") && !takenAttributes.contains(index + "SK");
  }

  private void addLocked(IndexLayout index) {
    String name = Objects.requireNonNull(index.name());
    if (existing.putIfAbsent(name, index) == null) {
      Slot.Kind kind = Slot.Kind.valueOf(index.kind().name());
      boolean derived = create(kind, name).keys().equals(index.keys()) && hasFreeAttributes(name);
      if (!derived) {
        closed.add(name);
      }
    }
  }

  private IndexLayout declared(DeclaredIndex index) {
    IndexLayout.Kind kind = index.local() ? IndexLayout.Kind.LOCAL : IndexLayout.Kind.GLOBAL;
    IndexLayout whole = whole(index.name(), kind, index.partitionKey(), index.sortKey());
    return index.projected() == null ? whole : whole.including(index.projected());
  }

  private IndexLayout whole(
      @Nullable String name, IndexLayout.Kind kind, List<String> partition, List<String> sort) {
    return new IndexLayout(
        name, kind, typed(partition), typed(sort), IndexLayout.Projection.ALL, List.of());
  }

  /**
   * Derived keys can overload a declared index whose two key attributes serve nothing else, and
   * whose hand-made partition keys cannot be taken for theirs.
   */
  private boolean isShareable(DeclaredIndex index) {
    if (index.local() || index.partitionKey().size() != 1 || index.sortKey().size() != 1) {
      return false;
    }
    for (String attribute : index.attributes()) {
      if (takenAttributes.contains(attribute)
          || model.typeOfKey(attribute) != AttributeType.S
          || model.schema().indexes().stream()
              .anyMatch(other -> !other.equals(index) && other.attributes().contains(attribute))) {
        return false;
      }
    }
    return model.items().stream()
        .flatMap(item -> item.keys().stream())
        .filter(keys -> index.name().equals(keys.index()))
        .noneMatch(keys -> couldBeDerived(keys.partition().get(0)));
  }

  private boolean couldBeDerived(Template template) {
    String lead = template.segments().get(0) instanceof Template.Literal first ? first.text() : "";
    return Stream.concat(
            model.items().stream().map(ItemType::typeName),
            model.collections().stream().map(CollectionPattern::name))
        .anyMatch(label -> KeyTemplates.overlap(label + model.separator(), lead));
  }

  private List<TypedAttribute> typed(List<String> attributes) {
    return attributes.stream()
        .map(name -> new TypedAttribute(name, model.typeOfKey(name)))
        .toList();
  }
}
