package dev.dynaloom.processor.internal.plan.draft;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.key.Indexes;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.key.KeyFields;
import dev.dynaloom.processor.internal.plan.key.Need;
import dev.dynaloom.processor.internal.plan.key.Slot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One type while it is being planned: the keys that it has so far, and the needs that they serve.
 */
public final class TypeDraft {
  public final ItemType item;

  /** Its patterns and listings, then its memberships of collections. */
  public final List<Need> needs = new ArrayList<>();

  /** Hand-made, locked or given by an edge, and then those that the search chose. */
  public final List<Key> keys = new ArrayList<>();

  public final Map<Need, Key> served = new LinkedHashMap<>();

  /** The locked keys that serve no need and are still written, with their conditions. */
  public final Map<Key, When> leaving = new LinkedHashMap<>();

  /** Those that the lock has as leaving. One serves again only where no other key can. */
  private final Set<Key> wasLeaving = new HashSet<>();

  /** Hand-made keys that find a need's values, but in another order. */
  public final Map<Need, Key> passedOver = new HashMap<>();

  /**
   * The indexes that cannot take a new key of this type. One whose locked key has just lost its use
   * is among them, since code that is still running may read it.
   */
  public final Set<String> occupied = new HashSet<>();

  public TypeDraft(TableModel model, ItemType item, @Nullable Lock lock, Indexes indexes) {
    this.item = item;
    item.patterns().stream().filter(p -> !p.scan()).forEach(p -> needs.add(Need.of(item, p)));
    keys.addAll(new HandMadeKeys(model, item).keys());
    Lock.Type locked = LockedKeys.entry(model, item, lock);
    if (item.edge() != null) {
      EdgeRows edge = new EdgeRows(model, item, item.edge());
      needs.addAll(0, edge.listings());
      if (item.tableKeys().isEmpty()) {
        keys.addAll(edge.rows(needs, locked, indexes));
      } else if (item.edge().mirrored() && model.schema().sortKey() != null) {
        edge.rows(needs, locked, indexes).stream().skip(1).forEach(keys::add);
      }
    }
    if (locked != null) {
      LockedKeys.keys(item, locked, indexes).forEach(key -> addPinned(key, indexes));
      keys.stream().filter(key -> LockedKeys.isLeaving(locked, key)).forEach(wasLeaving::add);
      locked.rows().values().stream()
          .flatMap(row -> row.indexes().stream())
          .forEach(pinned -> occupied.add(Objects.requireNonNull(pinned.index())));
    }
    if (main() == null && model.isNode(item)) {
      keys.add(
          Key.of(item.typeName(), RowLayout.Role.MAIN, KeyFields.node(model.separator(), item)));
    }
    keys.stream().map(Key::index).filter(Objects::nonNull).forEach(occupied::add);
    // The table is the best place for a need, so its keys are tried first.
    keys.sort(
        Comparator.comparing(
                (Key key) -> key.index() != null || key.role() == RowLayout.Role.LOOKUP)
            .thenComparing(this::wasLeaving));
  }

  public boolean wasLeaving(Key key) {
    return wasLeaving.contains(key);
  }

  /** The locked keys that serve no need so far. */
  public List<Key> idleKeys() {
    return keys.stream().filter(key -> key.isOptional() && !served.containsValue(key)).toList();
  }

  /** Once every need is served, lets the idle keys leave, or drops those that cannot be written. */
  public void releaseIdleKeys() {
    for (Key key : idleKeys()) {
      LockedKeys.condition(item, key)
          .filter(when -> !LockedKeys.followsATotal(item, key, when))
          .ifPresentOrElse(when -> leaving.put(key, when), () -> keys.remove(key));
    }
  }

  /** A key with its condition, in a finished design. */
  public Placement placementOf(Key key) {
    Placement placement = key.placement();
    if (!key.isOptional()) {
      return placement;
    }
    When when = leaving.get(key);
    return placement.onlyWhen(
        when != null ? when : servedBy(key).get(0).coverage.beyond(placement.inputs()));
  }

  /** The main row's keys in the table, or null while they are still to be chosen. */
  public @Nullable Key main() {
    return keys.stream()
        .filter(key -> key.role() == RowLayout.Role.MAIN && key.index() == null)
        .findFirst()
        .orElse(null);
  }

  public List<KeyPart.Field> ids() {
    return KeyFields.fields(item, item.ids());
  }

  public List<Need> unserved() {
    return needs.stream().filter(need -> !served.containsKey(need)).toList();
  }

  public Key keyOf(Need need) {
    return Objects.requireNonNull(served.get(need));
  }

  public List<Need> servedBy(Key key) {
    return needs.stream().filter(need -> key.equals(served.get(need))).toList();
  }

  /**
   * The parts of the id that every local pattern binds, or null if there is no such pattern. A
   * local index has the table's partition key, so that key may hold no others.
   */
  public @Nullable List<KeyPart.Field> localPartition() {
    List<Need> local = needs.stream().filter(n -> n.fallback() == Slot.Kind.LOCAL).toList();
    return local.isEmpty()
        ? null
        : local.get(0).by.stream()
            .filter(part -> isId(part) && local.stream().allMatch(need -> need.by.contains(part)))
            .toList();
  }

  /** Whether the main row's keys could be chosen to serve the need. They depend on the id alone. */
  public boolean couldUseTable(Need need) {
    if (main() != null
        || need.crossesTenants()
        || !need.coverage.isAll()
        || !need.parts().stream().allMatch(this::isId)) {
      return false;
    }
    List<KeyPart.Field> local = localPartition();
    if (local == null) {
      return true;
    }
    return need.options.shards() == 1
        && (need.isMembership()
            ? local.containsAll(need.by) && need.by.isEmpty() == local.isEmpty()
            : local.isEmpty() || need.by.stream().anyMatch(local::contains));
  }

  public boolean isId(KeyPart.Field part) {
    return item.ids().stream().anyMatch(id -> id.attribute().equals(part.attribute()));
  }

  private void addPinned(Key pinned, Indexes indexes) {
    boolean replaced =
        keys.stream()
            .anyMatch(
                key ->
                    !key.isOptional()
                        && key.kind().equals(pinned.kind())
                        && Objects.equals(key.index(), pinned.index()));
    Key main = main();
    boolean strayLocal =
        indexes.get(pinned.index()).kind() == IndexLayout.Kind.LOCAL
            && (main == null
                || !main.placement().partition().equals(pinned.placement().partition()));
    if (!replaced && !strayLocal) {
      keys.add(pinned);
    }
  }
}
