package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries a lock's history into the next one: stamps, when each key came, and what was retired. */
public final class Revisions {
  private final @Nullable Lock old;
  private final Lock fresh;
  private final Map<String, ItemType> items = new HashMap<>();
  private final Map<String, Set<String>> oldCopiers;
  private final Map<String, Set<String>> freshCopiers;

  private Revisions(@Nullable Lock old, Lock fresh, TableModel model) {
    model.items().forEach(item -> items.put(item.typeName(), item));
    this.old = old;
    this.fresh = fresh;
    this.oldCopiers = old == null ? Map.of() : copiers(old);
    this.freshCopiers = copiers(fresh);
  }

  /** Returns the lock that follows {@code old}, for a model whose {@link FreshLock} is given. */
  public static Lock advance(@Nullable Lock old, Lock fresh, TableModel model) {
    Revisions revisions = new Revisions(old, fresh, model);
    SortedMap<String, Lock.Type> types = new TreeMap<>(fresh.types());
    types.replaceAll(revisions::advance);
    Set<String> live = fresh.indexes().stream().map(IndexLayout::name).collect(Collectors.toSet());
    List<IndexLayout> dropped =
        old == null
            ? List.of()
            : Stream.concat(old.dropped().stream(), old.indexes().stream())
                .filter(index -> !live.contains(index.name()))
                .toList();
    return new Lock(
        fresh.table(),
        fresh.separator(),
        fresh.primary(),
        fresh.typeAttribute(),
        fresh.ttlAttribute(),
        fresh.stream(),
        fresh.enhancedClient(),
        fresh.indexes(),
        dropped,
        fresh.predicates(),
        types,
        revisions.droppedTypes(),
        List.of(),
        fresh.patterns());
  }

  private SortedMap<String, Integer> droppedTypes() {
    SortedMap<String, Integer> dropped = new TreeMap<>();
    if (old != null) {
      dropped.putAll(old.droppedTypes());
      old.types().forEach((name, type) -> dropped.put(name, type.stamp().revision()));
    }
    dropped.keySet().removeAll(fresh.types().keySet());
    return dropped;
  }

  private Lock.Type advance(String name, Lock.Type undated) {
    Lock.Type before = old == null ? null : old.types().get(name);
    if (old == null || before == null) {
      return introduced(name, undated);
    }
    int next = before.stamp().revision() + 1;
    Lock.Type type = UpgradeHistory.dated(before, undated, next);
    if (!Likeness.sameHome(before, type)) {
      return withHistory(
          name,
          type,
          type.edge(),
          raised(before.stamp(), next, type),
          (kind, keys) -> 0,
          List.of());
    }
    Lock.Edge edge = dated(type.edge(), before.edge(), next);
    Stamp stamp = before.stamp();
    if (outgrowsOldCode(name, before, type)) {
      stamp = raised(stamp, next, type);
    } else if (needsRevision(old, name, before, type, edge)) {
      stamp = raised(stamp, stamp.floor(), type);
    }
    Dating dating =
        (kind, keys) ->
            type.aggregates().containsKey(kind)
                ? keptAggregate(before, type, kind)
                    .flatMap(kept -> kept.find(keys))
                    .map(Lock.Keys::since)
                    .orElse(next)
                : Optional.ofNullable(before.rows().get(kind))
                    .flatMap(row -> Likeness.find(row, keys))
                    .map(Lock.Keys::since)
                    .orElseGet(() -> Likeness.needsWriting(fresh, type, keys) ? next : 0);
    Lock.Type dated = withHistory(name, type, edge, stamp, dating, retired(old, before, type));
    return new KeyOnlyHistory(fresh, before, dated).dated();
  }

  private Lock.Type introduced(String name, Lock.Type undated) {
    Integer last = old == null ? null : old.droppedTypes().get(name);
    if (last != null) {
      int next = last + 1;
      Lock.Type type = UpgradeHistory.dated(null, undated, next);
      return withHistory(
          name,
          type,
          type.edge(),
          raised(new Stamp(last, last), next, type),
          (kind, keys) -> kind.equals(name) && keys.index() == null ? 0 : next,
          List.of());
    }
    // Hand-made keys mean that rows may exist already, and those lack whatever is derived.
    boolean adopted = undated.main().key().handMade();
    // Such rows have only the old form of an upgrade, which takes a revision to be backfilled.
    boolean behind = adopted && !undated.upgrades().open().isEmpty();
    Lock.Type type = UpgradeHistory.dated(null, undated, behind ? 2 : 1);
    // On a live table, items can come before the stream does, or a consumer that knows their type.
    Set<String> late = old == null ? Set.of() : type.aggregates().keySet();
    return withHistory(
        name,
        type,
        type.edge(),
        behind ? raised(Stamp.FIRST, 1, type) : Stamp.FIRST,
        (kind, keys) ->
            behind && Likeness.readsUpgraded(type, keys)
                ? 2
                : (adopted && !keys.handMade()) || late.contains(kind) ? 1 : 0,
        List.of());
  }

  static Stamp raised(Stamp last, int floor, Lock.Type type) {
    List<String> fingerprints = new ArrayList<>(last.fingerprints());
    fingerprints.add(LockWriter.fingerprint(type));
    return new Stamp(last.revision() + 1, floor, fingerprints);
  }

  private static boolean hasAllKeys(Lock.Type before, Lock.Type type, String aggregate) {
    List<Lock.Keys> indexes = Objects.requireNonNull(type.aggregates().get(aggregate)).indexes();
    return keptAggregate(before, type, aggregate)
        .filter(kept -> indexes.stream().allMatch(keys -> kept.find(keys).isPresent()))
        .isPresent();
  }

  /** The earlier aggregate of that name, if its stored figures still serve. */
  private static Optional<Lock.Aggregate> keptAggregate(
      Lock.Type before, Lock.Type type, String kind) {
    return Optional.ofNullable(before.aggregates().get(kind))
        .filter(was -> was.covers(Objects.requireNonNull(type.aggregates().get(kind))));
  }

  private static Lock.@Nullable Edge dated(
      Lock.@Nullable Edge edge, Lock.@Nullable Edge before, int next) {
    if (edge == null || before == null || !edge.enforced()) {
      return edge;
    }
    int countedSince = before.enforced() ? before.countedSince() : next;
    return new Lock.Edge(edge.nodes(), edge.symmetric(), true, countedSince, edge.copies());
  }

  /** Whether a write by code that lacks this change would do harm that no backfill mends. */
  private boolean outgrowsOldCode(String name, Lock.Type before, Lock.Type type) {
    for (Map.Entry<String, Lock.Row> entry : type.rows().entrySet()) {
      Lock.Row row = entry.getValue();
      Lock.Row known = before.rows().get(entry.getKey());
      if ((row.role() == RowLayout.Role.GUARD || row.role() == RowLayout.Role.HISTORY)
          && (known == null || !Likeness.sameKeys(known.key(), row.key()))) {
        return true;
      }
    }
    Lock.Edge edge = type.edge();
    Lock.Edge known = before.edge();
    return ParentHistory.outgrows(before, type)
        || new KeyOnlyHistory(fresh, before, type).outgrowsOldCode()
        || (type.version() != null && !type.version().equals(before.version()))
        || !oldCopiers
            .getOrDefault(name, Set.of())
            .containsAll(freshCopiers.getOrDefault(name, Set.of()))
        || (edge != null
            && (known == null
                || edge.symmetric() != known.symmetric()
                || edge.enforced() != known.enforced()
                || !known.copies().entrySet().containsAll(edge.copies().entrySet())));
  }

  /** Whether rows that were written under the earlier type may not fit the later one. */
  private boolean needsRevision(
      Lock previous, String name, Lock.Type before, Lock.Type type, Lock.@Nullable Edge edge) {
    return !Likeness.sameRows(before, type)
        || !type.aggregates().keySet().stream().allMatch(kind -> hasAllKeys(before, type, kind))
        || !before.upgrades().open().equals(type.upgrades().open())
        || !Objects.equals(before.edge(), edge)
        || !type.switchedFrom(before).isEmpty()
        || !Objects.equals(before.ttl(), type.ttl())
        || !Objects.equals(previous.typeAttribute(), fresh.typeAttribute())
        || (type.ttl() != null && !Objects.equals(previous.ttlAttribute(), fresh.ttlAttribute()))
        || AttributeDiff.mayMisread(
            previous, Objects.requireNonNull(items.get(name)), before, type);
  }

  private List<String> retired(Lock previous, Lock.Type before, Lock.Type type) {
    Set<String> retired = new TreeSet<>(before.retired());
    retired.addAll(Likeness.indexAttributes(previous, before));
    retired.removeAll(Likeness.indexAttributes(fresh, type));
    // DynamoDB would go on deleting rows by it. In an adopted table it may be another program's.
    if (before.ttl() != null && !before.main().key().handMade()) {
      retired.add(before.ttl());
    }
    retired.addAll(ParentHistory.receipts(before));
    retired.removeAll(ParentHistory.receipts(type));
    retired.removeIf(type::stores);
    return List.copyOf(retired);
  }

  private List<String> droppedAttributes(String name, Lock.Type type, List<String> retired) {
    Lock.Type before = old == null ? null : old.types().get(name);
    if (before == null) {
      return List.of();
    }
    Set<String> dropped =
        ChangeCollector.union(before.droppedAttributes(), before.attributes().keySet());
    dropped.removeAll(type.attributes().keySet());
    retired.forEach(attribute -> dropped.remove(StoredShape.step(attribute)));
    return List.copyOf(dropped);
  }

  /** For each node, the copies and totals that a change to it must keep in step. */
  private static Map<String, Set<String>> copiers(Lock lock) {
    Map<String, Set<String>> copiers = new HashMap<>();
    for (Map.Entry<String, Lock.Type> type : lock.types().entrySet()) {
      Lock.Edge edge = type.getValue().edge();
      if (edge != null) {
        edge.copies()
            .forEach(
                (attribute, copy) ->
                    copiers
                        .computeIfAbsent(edge.nodeOf(copy), node -> new HashSet<>())
                        .add(type.getKey() + "." + attribute + "=" + copy.source()));
      }
    }
    ParentHistory.addDemands(lock, copiers);
    return copiers;
  }

  /** Gives the revision since which stored rows of a kind have these keys. */
  private interface Dating {
    int since(String kind, Lock.Keys keys);
  }

  private Lock.Type withHistory(
      String name,
      Lock.Type type,
      Lock.@Nullable Edge edge,
      Stamp stamp,
      Dating dating,
      List<String> retired) {
    SortedMap<String, Lock.Row> rows = new TreeMap<>(type.rows());
    rows.replaceAll(
        (kind, row) ->
            // A history begins with the next write, so there is nothing to wait for.
            row.role() == RowLayout.Role.HISTORY
                ? row
                : row.dated(keys -> dating.since(kind, keys)));
    SortedMap<String, Lock.Aggregate> aggregates = new TreeMap<>(type.aggregates());
    aggregates.replaceAll((kind, aggregate) -> aggregate.dated(keys -> dating.since(kind, keys)));
    Lock.Type before = old == null ? null : old.types().get(name);
    return new Lock.Type(
        stamp,
        type.id(),
        type.version(),
        type.ttl(),
        type.tenant(),
        edge,
        new ParentHistory(old, fresh).dated(name, type, stamp),
        before == null ? type.copying() : copying(before, type),
        type.attributes(),
        droppedAttributes(name, type, retired),
        rows,
        aggregates,
        before == null ? type.groupings() : Groupings.after(before, type),
        retired,
        type.upgrades());
  }

  private static Lock.Copying copying(Lock.Type before, Lock.Type type) {
    Set<String> switched =
        ChangeCollector.union(before.copying().switched(), type.switchedFrom(before));
    switched.retainAll(type.copies());
    return new Lock.Copying(type.copying().eventual(), List.copyOf(switched));
  }
}
