package dev.dynaloom.processor.internal.plan.assemble;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.processor.internal.lock.KeyOnlySources;
import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.processor.internal.lock.LockedUpgrades;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes a lock's revisions into the layout that it pins. */
public final class Stamping {
  private Stamping() {}

  public static Layout apply(TableModel model, Layout layout, Lock lock) {
    List<TypeLayout> types =
        layout.types().stream()
            .map(
                type ->
                    withUpgrades(
                        type(type, layout, lock),
                        model.named(type.name()),
                        entry(lock, type.name()).upgrades()))
            .toList();
    return new Layout(
        layout.table(),
        layout.primary(),
        layout.indexes(),
        layout.typeAttribute(),
        layout.ttlAttribute(),
        layout.stream(),
        types,
        layout.patterns().stream()
            .map(pattern -> awaitingChildren(pattern(pattern, layout, lock), types))
            .toList(),
        layout.aggregates().stream().map(aggregate -> aggregate(aggregate, lock)).toList(),
        layout.catalogue());
  }

  private static TypeLayout type(TypeLayout type, Layout layout, Lock lock) {
    Lock.Type locked = entry(lock, type.name());
    List<String> switched = locked.copying().switched();
    return (switched.isEmpty() ? type : type.with(TypeLayout.Trait.SWITCHED_COPY, switched))
        .withStamp(locked.stamp())
        .withRows(
            type.rows().stream()
                .map(row -> row.withSince(row(locked, row.kind()).key().since()))
                .toList())
        .withEchoes(
            type.keyOnly().stream()
                .map(TypedAttribute::name)
                .filter(name -> !type.id().contains(name))
                .map(name -> new KeyOnlySources(locked, name).echoes())
                .filter(echoes -> !echoes.indexes().isEmpty())
                .toList())
        .withRetired(locked.retired())
        .withReferences(
            type.references().stream()
                .map(reference -> withOlderListings(reference(reference, locked), layout, lock))
                .toList(),
            type.swaps());
  }

  private static Reference reference(Reference reference, Lock.Type locked) {
    if (reference.isEnd()) {
      return reference.withSince(
          new Reference.Since(Objects.requireNonNull(locked.edge()).countedSince(), 0));
    }
    Lock.Parent parent = Objects.requireNonNull(locked.parents().get(reference.field()));
    return reference
        .withSince(parent.since())
        .withTotals(
            reference.totals().stream()
                .map(
                    total -> {
                      Lock.Total dated =
                          Objects.requireNonNull(parent.totals().get(total.attribute()));
                      return total.dated(dated.begunIn(), dated.addedSince());
                    })
                .toList());
  }

  private static Reference withOlderListings(Reference reference, Layout layout, Lock lock) {
    return reference.olderListings().isEmpty()
        ? reference
        : reference.withOlderListings(
            pattern(reference.listingIn(layout), layout, lock).standIns());
  }

  private static TypeLayout withUpgrades(TypeLayout type, ItemType item, LockedUpgrades locked) {
    TypeLayout upgraded =
        type.withUpgrades(
            item.upgrades().stream()
                .map(upgrade -> locked.find(upgrade).orElseThrow().layout())
                .toList(),
            locked.oldestReadable());
    if (locked.superseded().isEmpty()) {
      return upgraded;
    }
    TypeLayout finished = upgraded.with(TypeLayout.Trait.SUPERSEDED, locked.superseded());
    // The lock does not say which fields were restricted.
    return item.fields().stream().allMatch(field -> field.restrictedTo().isEmpty())
        ? finished
        : finished.with(TypeLayout.Trait.MAY_BE_SECRET, locked.superseded());
  }

  /** Keeps the stand-ins whose keys can be complete before the pattern's, one for each age. */
  private static PatternLayout pattern(PatternLayout pattern, Layout layout, Lock lock) {
    List<PatternLayout> dated =
        pattern.standIns().stream()
            .map(standIn -> standIn.withSince(since(standIn, layout, lock)))
            // Of one age, keys that allow a consistent read go first if the pattern's own do.
            .sorted(
                Comparator.comparing(
                    standIn -> !isGlobal(pattern, layout) && isGlobal(standIn, layout)))
            .sorted(
                Comparator.comparingInt(
                    standIn ->
                        -standIn.since().values().stream().mapToInt(Integer::intValue).sum()))
            .toList();
    Map<String, Integer> since = since(pattern, layout, lock);
    List<PatternLayout> standIns = new ArrayList<>();
    Map<String, Integer> later = since;
    for (PatternLayout standIn : dated) {
      if (later.entrySet().stream()
          .anyMatch(type -> standIn.since().getOrDefault(type.getKey(), 0) < type.getValue())) {
        standIns.add(standIn);
        later = standIn.since();
      }
    }
    return pattern.withSince(since).withStandIns(standIns);
  }

  private static boolean isGlobal(PatternLayout pattern, Layout layout) {
    return layout.index(pattern.index()).kind() == IndexLayout.Kind.GLOBAL;
  }

  private static Map<String, Integer> since(PatternLayout pattern, Layout layout, Lock lock) {
    Map<String, Integer> since = new HashMap<>();
    for (String kind : pattern.kinds()) {
      String owner = layout.ownerOf(kind).name();
      int revision = row(entry(lock, owner), kind).placement(pattern.index()).orElseThrow().since();
      // An entry of a narrow index has no stamp, which would show that an upgraded field is stale.
      List<String> projected =
          pattern.fetches() ? List.of() : layout.index(pattern.index()).included();
      for (LockedUpgrades.Open upgrade : entry(lock, owner).upgrades().open()) {
        if (upgrade.since() > 1 && !Collections.disjoint(projected, upgrade.results())) {
          revision = Math.max(revision, upgrade.since());
        }
      }
      if (revision > 0) {
        since.merge(owner, revision, Math::max);
      }
    }
    return since;
  }

  /** An order by a total is right once every stored child has been added to it. */
  private static PatternLayout awaitingChildren(PatternLayout pattern, List<TypeLayout> types) {
    Map<String, Integer> since = new HashMap<>(pattern.since());
    for (TypeLayout child : types) {
      for (Reference parent : child.parents()) {
        for (Reference.Total total : parent.totals()) {
          if (total.addedSince() > 0
              && pattern.kinds().contains(parent.node())
              && pattern.sortBy().contains(total.attribute())) {
            since.merge(child.name(), total.addedSince(), Math::max);
          }
        }
      }
    }
    return pattern
        .withSince(since)
        .withStandIns(
            pattern.standIns().stream().map(standIn -> awaitingChildren(standIn, types)).toList());
  }

  private static AggregateLayout aggregate(AggregateLayout aggregate, Lock lock) {
    Lock.Aggregate locked = entry(lock, aggregate.source()).aggregates().get(aggregate.name());
    List<PatternLayout> patterns = new ArrayList<>();
    for (PatternLayout pattern : aggregate.patterns()) {
      int since = since(pattern, Objects.requireNonNull(locked));
      List<PatternLayout> standIns =
          pattern.standIns().stream()
              .filter(standIn -> since(standIn, locked) < since)
              .sorted(Comparator.comparingInt(standIn -> -since(standIn, locked)))
              .map(
                  standIn ->
                      standIn.withSince(aggregate.withSince(since(standIn, locked)).backfill()))
              .toList();
      patterns.add(pattern.withSince(aggregate.withSince(since).backfill()).withStandIns(standIns));
    }
    return aggregate
        .withSince(Objects.requireNonNull(locked).key().since())
        .withPatterns(aggregate.indexes(), patterns);
  }

  private static int since(PatternLayout overGroups, Lock.Aggregate locked) {
    return locked.in(overGroups.index()).orElseThrow().since();
  }

  private static Lock.Type entry(Lock lock, String type) {
    return Objects.requireNonNull(lock.types().get(type));
  }

  private static Lock.Row row(Lock.Type type, String kind) {
    return Objects.requireNonNull(type.rows().get(kind));
  }
}
