package dev.dynaloom.processor.internal.plan.derive;

import dev.dynaloom.internal.key.KeyBuilder;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.OwnKeys;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.LayoutNames;
import dev.dynaloom.processor.internal.plan.draft.CollectionDraft;
import dev.dynaloom.processor.internal.plan.draft.EdgeRows;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.key.KeyFields;
import dev.dynaloom.processor.internal.plan.key.KeyTemplates;
import dev.dynaloom.processor.internal.plan.key.Need;
import dev.dynaloom.processor.internal.plan.key.Slot;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the key templates for the groups that the search chose. */
public final class Derivation {

  private final TableModel model;
  private final Partitions partitions;
  private final Map<Need, CollectionDraft> collections = new HashMap<>();
  private final Map<CollectionDraft, String> labels = new HashMap<>();

  /** The first labels of partition keys and the kinds of row that must not get a second meaning. */
  private final Set<String> taken = new HashSet<>();

  public Derivation(TableModel model, @Nullable Lock lock, Map<CollectionDraft, Slot> slots) {
    this.model = model;
    this.partitions = new Partitions(model.separator(), slots, labels);
    model.items().forEach(item -> taken.add(lead(item.typeName())));
    taken.add(lead(EdgeRows.PREDICATE));
    for (Lock.Type type : lock == null ? List.<Lock.Type>of() : lock.types().values()) {
      taken.addAll(type.rows().keySet());
      type.rows().values().stream()
          .flatMap(row -> row.placements().stream())
          .forEach(keys -> taken.add(keys.partition().get(0).label()));
    }
    for (CollectionDraft collection :
        slots.keySet().stream().sorted(Comparator.comparing(CollectionDraft::name)).toList()) {
      collection.members.forEach(member -> collections.put(member.need(), collection));
      String label =
          unused(collection.name(), name -> isTaken(name) || isTaken(OwnKeys.LOOKUP, name));
      labels.put(collection, label);
      taken.add(lead(label));
    }
  }

  public void derive(TypeDraft draft, Map<Slot, List<Need>> groups) {
    for (Need need : draft.unserved()) {
      CollectionDraft collection = collections.get(need);
      Key anchor =
          collection == null ? null : collection.anchorsIn(partitions.slotOf(collection)).get(need);
      if (anchor != null) {
        draft.served.put(need, anchor);
      }
    }
    if (draft.main() == null) {
      add(draft, Slot.TABLE, groups.getOrDefault(Slot.TABLE, List.of()));
    }
    groups.forEach(
        (slot, needs) -> {
          if (!slot.equals(Slot.TABLE)) {
            // Needs with other conditions have keys of their own.
            needs.stream()
                .collect(
                    Collectors.groupingBy(
                        need -> need.coverage, LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(group -> add(draft, slot, group));
          }
        });
    draft.releaseIdleKeys();
  }

  private void add(TypeDraft draft, Slot slot, List<Need> group) {
    List<Need> needs =
        group.stream()
            .sorted(Comparator.comparingInt((Need n) -> n.by.size()).thenComparing(Need::name))
            .toList();
    ItemType item = draft.item;
    String kind = item.typeName();
    String label = needs.isEmpty() ? "" : needs.get(0).label;
    RowLayout.Role role = RowLayout.Role.MAIN;
    Set<String> only = new TreeSet<>();
    if (slot.kind() == Slot.Kind.LOOKUP) {
      label = unused(label, name -> taken.contains(LayoutNames.lookup(item, name)));
      kind = LayoutNames.lookup(item, label);
      taken.add(kind);
      role = RowLayout.Role.LOOKUP;
      if (needs.stream().allMatch(Need::isNarrow)) {
        needs.forEach(need -> only.addAll(need.readsInLookup()));
      }
    }
    Placement placement = placement(draft, slot, needs, label);
    When when = needs.isEmpty() ? When.ALWAYS : needs.get(0).coverage.beyond(placement.inputs());
    Key key = new Key(kind, role, placement, when.toString(), List.copyOf(only), false);
    draft.keys.add(key);
    needs.forEach(need -> draft.served.put(need, key));
  }

  private Placement placement(TypeDraft draft, Slot slot, List<Need> needs, String label) {
    EdgeShape edge = draft.item.edge();
    if (edge != null
        && edge.via() == null
        && slot.kind() == Slot.Kind.GLOBAL
        && model.schema().indexes().isEmpty()
        && needs.size() == 1
        && needs.get(0).name().equals(LayoutNames.listing(draft.item, EdgeShape.Role.TO))) {
      return new EdgeRows(model, draft.item, edge).reversed(slot.name());
    }
    Need membership = needs.stream().filter(Need::isMembership).findFirst().orElse(null);
    List<KeyTemplate> partition;
    KeyBuilder sort = new KeyBuilder(model.separator());
    if (membership != null) {
      partition = sharedPartition(membership, slot);
      sort.add(new KeyPart.Literal(partitions.lead(collectionOf(membership), membership)));
    } else {
      partition =
          slot.kind() == Slot.Kind.LOCAL
              ? Objects.requireNonNull(draft.main()).placement().partition()
              : List.of(ownPartition(draft, slot, needs, label));
      sort.label(draft.item.typeName());
    }
    sort.fields(sortParts(draft, needs, partition));
    return new Placement(slot.index(), partition, List.of(sort.build()), When.ALWAYS);
  }

  KeyTemplate ownPartition(TypeDraft draft, Slot slot, List<Need> needs, String label) {
    String type = draft.item.typeName();
    List<KeyPart.Field> parts = needs.isEmpty() ? draft.ids() : needs.get(0).by;
    List<KeyPart.Field> local = draft.localPartition();
    if (slot.equals(Slot.TABLE) && local != null) {
      parts = needs.isEmpty() ? local : parts.stream().filter(local::contains).toList();
    }
    KeyBuilder key =
        switch (slot.kind()) {
          case TABLE -> KeyFields.partition(model.separator(), draft.item, parts, type);
          case LOOKUP ->
              KeyFields.partition(
                  model.separator(), draft.item, parts, OwnKeys.LOOKUP, type, label);
          default -> KeyFields.partition(model.separator(), draft.item, parts, type, label);
        };
    int shards = needs.isEmpty() ? 1 : needs.get(0).options.shards();
    return (shards == 1 ? key : key.add(new KeyPart.Shard(shards, draft.ids()))).build();
  }

  private List<KeyTemplate> sharedPartition(Need membership, Slot slot) {
    CollectionDraft outer = partitions.host(collectionOf(membership));
    for (Map.Entry<Need, Key> anchor : outer.anchorsIn(slot).entrySet()) {
      return KeyTemplates.translate(
          anchor.getValue().placement().partition(), anchor.getKey(), membership);
    }
    String label = Objects.requireNonNull(labels.get(outer));
    String[] words =
        switch (slot.kind()) {
          case TABLE -> new String[] {parentOf(outer).orElse(label)};
          case LOOKUP -> new String[] {OwnKeys.LOOKUP, label};
          default -> new String[] {label};
        };
    return List.of(
        KeyFields.partition(model.separator(), membership.item, membership.by, words).build());
  }

  /**
   * A member that the collection's parts identify lends the partition its name, and keeps its key.
   */
  private static Optional<String> parentOf(CollectionDraft collection) {
    // Of several, the one that the collection or its parts are named after reads best.
    String words = (collection.name() + collection.declared.by()).toLowerCase(Locale.ROOT);
    return collection.members.stream()
        .filter(CollectionDraft.Member::single)
        .map(member -> member.draft().item.typeName())
        .min(
            Comparator.comparing((String type) -> !words.contains(type.toLowerCase(Locale.ROOT)))
                .thenComparing(Comparator.naturalOrder()));
  }

  /** The parts that the needs bind, in the order of their steps, and then the rest of the id. */
  private static List<KeyPart.Field> sortParts(
      TypeDraft draft, List<Need> needs, List<KeyTemplate> partition) {
    SortedMap<Integer, List<KeyPart.Field>> steps = new TreeMap<>();
    Set<KeyPart.Field> sorted = new HashSet<>();
    for (Need need : needs) {
      List<KeyPart.Field> parts = need.parts();
      for (int size = need.by.size(); size <= parts.size(); size++) {
        steps.putIfAbsent(size, parts.subList(0, size));
      }
      sorted.addAll(need.sortBy);
    }
    Set<KeyPart.Field> order = new LinkedHashSet<>();
    steps.values().forEach(order::addAll);
    order.addAll(draft.ids());
    Set<String> inPartition = new HashSet<>();
    partition.forEach(template -> inPartition.addAll(KeyFields.names(template.fields())));
    order.removeIf(part -> inPartition.contains(part.name()));
    return order.isEmpty()
        ? KeyFields.withinTenant(draft.item, draft.ids())
        : order.stream()
            .map(part -> sorted.contains(part) ? KeyFields.sorted(part) : part)
            .toList();
  }

  private CollectionDraft collectionOf(Need membership) {
    return Objects.requireNonNull(collections.get(membership));
  }

  private boolean isTaken(String... labels) {
    return taken.contains(lead(labels))
        || taken.contains(new KeyBuilder(model.separator(), labels).build().display());
  }

  private String lead(String... labels) {
    return new KeyBuilder(model.separator(), labels).build().display() + model.separator();
  }

  private static String unused(String wanted, Predicate<String> isTaken) {
    String name = wanted;
    for (int number = 2; isTaken.test(name); number++) {
      name = wanted + number;
    }
    return name;
  }
}
