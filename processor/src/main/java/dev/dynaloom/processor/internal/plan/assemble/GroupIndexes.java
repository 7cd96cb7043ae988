package dev.dynaloom.processor.internal.plan.assemble;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.internal.rows.GroupTotals;
import dev.dynaloom.processor.internal.lock.LeavingKeys;
import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.processor.internal.model.AggregateRule;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.plan.LayoutNames;
import dev.dynaloom.processor.internal.plan.derive.KeyDesign;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Indexes;
import dev.dynaloom.processor.internal.plan.key.KeyFields;
import dev.dynaloom.processor.internal.plan.key.Slot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives the patterns over aggregates their keys. A group is a small row of its own, so each goes
 * into the first index that holds whole rows and has no other key of its aggregate.
 */
public final class GroupIndexes {
  private final KeyDesign design;
  private final @Nullable Lock lock;
  private final SortedMap<String, IndexLayout> used = new TreeMap<>(LayoutNames.NUMBERED);
  private final Set<String> owned = new HashSet<>();

  private GroupIndexes(KeyDesign design, @Nullable Lock lock, Layout layout) {
    this.design = design;
    this.lock = lock;
    layout.indexes().forEach(index -> used.put(Objects.requireNonNull(index.name()), index));
    for (TypeDraft draft : design.drafts()) {
      draft.needs.stream()
          .filter(design.indexes()::givesOwnIndex)
          .forEach(need -> owned.add(draft.keyOf(need).index()));
    }
  }

  public static Layout addTo(Layout layout, KeyDesign design, @Nullable Lock lock) {
    GroupIndexes groups = new GroupIndexes(design, lock, layout);
    List<AggregateLayout> aggregates = new ArrayList<>();
    for (ItemType item : design.model().items()) {
      for (AggregateRule rule : item.aggregates()) {
        aggregates.add(
            groups.place(
                item, rule, layout.aggregate(LayoutNames.aggregate(item, rule)).orElseThrow()));
      }
    }
    return new Layout(
        layout.table(),
        layout.primary(),
        List.copyOf(groups.used.values()),
        layout.typeAttribute(),
        layout.ttlAttribute(),
        layout.stream(),
        layout.types(),
        layout.patterns(),
        aggregates,
        layout.catalogue());
  }

  /** The keys of groups that no pattern reads. */
  public static Stream<LeavingKeys> leavingIn(Layout layout) {
    return layout.aggregates().stream()
        .flatMap(
            aggregate ->
                aggregate.indexes().stream()
                    .filter(
                        keys ->
                            aggregate.patterns().stream()
                                .noneMatch(
                                    pattern -> Objects.equals(pattern.index(), keys.index())))
                    .map(keys -> new LeavingKeys(aggregate.source(), aggregate.name(), keys)));
  }

  private AggregateLayout place(ItemType item, AggregateRule rule, AggregateLayout aggregate) {
    Lock.Type type = lock == null ? null : lock.types().get(item.typeName());
    Lock.Aggregate locked = type == null ? null : type.aggregates().get(aggregate.name());
    List<Placement> placements = new ArrayList<>();
    if (locked != null && locked.key().partition().equals(aggregate.key().partition())) {
      locked.indexes().stream()
          .flatMap(keys -> current(item, aggregate, keys.placement()).stream())
          .forEach(placements::add);
    }
    List<PatternLayout> patterns = new ArrayList<>();
    for (QueryPattern pattern : rule.patterns()) {
      Placement wanted =
          SideRows.groupKeys(design.model(), item, rule, aggregate.generation(), pattern);
      Placement keys =
          placements.stream()
              .filter(each -> each.templates().equals(wanted.templates()))
              .findFirst()
              .orElse(null);
      if (keys == null) {
        keys = new Placement(freeIndex(placements), wanted.partition(), wanted.sort(), When.ALWAYS);
        placements.add(keys);
      }
      List<PatternLayout> standIns =
          placements.stream()
              .filter(other -> differsInShardsAlone(other, wanted))
              .map(other -> query(item, pattern, aggregate, other))
              .toList();
      patterns.add(query(item, pattern, aggregate, keys).withStandIns(standIns));
    }
    placements.sort(
        Comparator.comparing(keys -> Objects.requireNonNull(keys.index()), LayoutNames.NUMBERED));
    placements.forEach(keys -> use(Objects.requireNonNull(keys.index())));
    return aggregate.withPatterns(placements, patterns);
  }

  /** Locked keys as they can go on being written, if they can. */
  private Optional<Placement> current(ItemType item, AggregateLayout aggregate, Placement locked) {
    boolean isKept =
        locked.inputs().stream()
            .filter(input -> input.startsWith(GroupTotals.SUM))
            .allMatch(sum -> aggregate.summed().contains(sum.substring(GroupTotals.SUM.length())));
    boolean isOrdered =
        locked.sort().get(0).fields().stream()
            .allMatch(part -> KeyFields.withNewConstants(item, part) != null);
    if (!isKept || !isOrdered || !design.indexes().exists(Objects.requireNonNull(locked.index()))) {
      return Optional.empty();
    }
    List<KeyTemplate> sort =
        KeyTemplate.map(
            locked.sort(),
            part ->
                part instanceof KeyPart.Field field
                    ? Objects.requireNonNull(KeyFields.withNewConstants(item, field))
                    : part);
    return Optional.of(new Placement(locked.index(), locked.partition(), sort, When.ALWAYS));
  }

  private static boolean differsInShardsAlone(Placement keys, Placement wanted) {
    return keys.shards() != wanted.shards()
        && keys.sort().equals(wanted.sort())
        && keys.partition().get(0).fields().equals(wanted.partition().get(0).fields());
  }

  private static PatternLayout query(
      ItemType item, QueryPattern pattern, AggregateLayout aggregate, Placement keys) {
    return PatternLayout.query(
        LayoutNames.pattern(item, pattern.name()),
        List.of(aggregate.name()),
        keys,
        KeyFields.names(KeyFields.parts(item, pattern.by())),
        KeyFields.names(KeyFields.parts(item, pattern.sortBy())));
  }

  private String freeIndex(List<Placement> taken) {
    Indexes indexes = design.indexes();
    Stream<IndexLayout> known =
        indexes.openGlobals().stream().map(slot -> indexes.get(slot.name()));
    String name =
        Stream.concat(used.values().stream(), known)
            .filter(
                index ->
                    index.kind() == IndexLayout.Kind.GLOBAL
                        && index.projection() == IndexLayout.Projection.ALL)
            .map(index -> Objects.requireNonNull(index.name()))
            .filter(index -> indexes.isOpen(index) && !owned.contains(index))
            .filter(index -> taken.stream().noneMatch(keys -> index.equals(keys.index())))
            .findFirst()
            .orElseGet(() -> indexes.unborn(used.keySet()).name());
    use(name);
    return name;
  }

  private void use(String name) {
    Indexes indexes = design.indexes();
    used.computeIfAbsent(
        name,
        absent ->
            indexes.exists(name) ? indexes.get(name) : indexes.create(Slot.Kind.GLOBAL, name));
  }
}
