package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.RowLayout.Role;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypeLayout.Trait;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.layout.UpgradeLayout;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * What each write of one type reads first, and which rows, counts and copies it touches. The
 * runtime acts on it; the costs, the policies, the Javadoc and a migration's estimate are made from
 * it.
 */
public final class WriteModel {
  private final Layout layout;
  private final TypeLayout type;
  private final List<Reference> counted;
  private final List<Reference> copying;
  private final List<Relation> children;
  private final List<Relation> copiers;
  private final Set<String> copied = new LinkedHashSet<>();
  private final Set<String> tokens = new LinkedHashSet<>();
  private final List<Backlog> backlogs = new ArrayList<>();
  private final List<Reference.Total> totals = new ArrayList<>();
  private final Map<String, Map<String, Integer>> lateTotals = new HashMap<>();
  private final Set<String> parentInputs = new HashSet<>();

  public WriteModel(Layout layout, TypeLayout type) {
    this.layout = layout;
    this.type = type;
    this.counted = type.references().stream().filter(Reference::isCounted).toList();
    this.copying = type.references().stream().filter(Reference::hasCopies).toList();
    this.children = layout.relationsTo(type);
    this.copiers = children.stream().filter(child -> child.reference().hasCopies()).toList();
    for (Relation copier : Relation.byCounter(copiers)) {
      copied.addAll(copier.reference().sources());
      tokens.add(Bookkeeping.tokenOf(copier.reference()));
      backlogs.add(Backlog.of(copier));
    }
    List<Relation> edges =
        Relation.byCounter(copiers).stream().filter(at -> at.reference().isEnd()).toList();
    if (!edges.isEmpty()) {
      backlogs.add(new Backlog(Bookkeeping.STALE, edges));
    }
    for (Relation at : children) {
      totals.addAll(at.reference().totals());
      at.reference().totals().stream()
          .filter(total -> total.addedSince() > 0)
          .forEach(
              total ->
                  lateTotals.put(total.attribute(), Map.of(at.child().name(), total.addedSince())));
    }
    type.parents().forEach(parent -> parentInputs.addAll(parent.inputs()));
  }

  /** The references whose nodes count the value, so that creating or deleting it updates them. */
  public List<Reference> counted() {
    return counted;
  }

  /** The references through which the value copies. */
  public List<Reference> copying() {
    return copying;
  }

  /** The relations that a value of this type counts. */
  public List<Relation> children() {
    return children;
  }

  /** The relations that copy from it. */
  public List<Relation> copiers() {
    return copiers;
  }

  /** Its attributes that they copy. */
  public Set<String> copied() {
    return copied;
  }

  /** The relations whose copies a write outdates, one for each counter. */
  public List<Relation> outdatedBy(Write write) {
    return Relation.byCounter(copiers).stream()
        .filter(at -> write.kind() == Write.Kind.PUT || write.changesAny(at.reference().sources()))
        .toList();
  }

  /** Its attributes that change whenever something that is copied does. */
  public Set<String> tokens() {
    return tokens;
  }

  /** Its attributes that children add to. */
  public List<Reference.Total> totals() {
    return totals;
  }

  /** For each that stored children are older than, the backfill that makes it whole. */
  public Map<String, Map<String, Integer>> lateTotals() {
    return lateTotals;
  }

  /** Those that it can have. */
  public List<Backlog> backlogs() {
    return backlogs;
  }

  /**
   * The oldest revision of its type that knows all that its children copy and add; 0 if any does.
   */
  public int floorForChildren() {
    return children.stream().mapToInt(at -> at.reference().since().floor()).max().orElse(0);
  }

  /** The references whose nodes an update may write: those that it moves, or changes a total of. */
  public List<Reference> parentsChangedBy(Write update) {
    return type.parents().stream().filter(parent -> update.changesAny(parent.inputs())).toList();
  }

  /** The most rows that hold one value as it is now, the main row included. */
  public int copiesPerValue() {
    int rows = 0;
    for (RowLayout row : type.rows()) {
      rows +=
          !row.role().holdsValue() ? 0 : type.isSymmetric() && row.role().followsFromId() ? 2 : 1;
    }
    return rows;
  }

  /** The most rows of its own that storing a value writes. */
  public int rowsWritten(Write.Kind kind) {
    return copiesPerValue()
        + type.rows(Role.GUARD).size()
        + (type.keepsHistory() && kind != Write.Kind.REWRITE ? 1 : 0);
  }

  /** The write with the change that the table's clock adds to a put or an update. */
  public Write stamped(Write write) {
    List<String> times = type.having(Trait.UPDATED_AT);
    if (times.isEmpty() || (write.kind() != Write.Kind.UPDATE && write.kind() != Write.Kind.PUT)) {
      return write;
    }
    Set<String> assigned = new HashSet<>(write.assigned());
    assigned.addAll(times);
    return write.assigning(assigned);
  }

  /**
   * Whether the main row is read first, because no condition can stand in for it.
   *
   * @param returnsValue whether the caller wants the new value, or the one that a delete removes. A
   *     transaction returns neither
   */
  public boolean readsValue(Write write, boolean returnsValue) {
    boolean blind =
        switch (write.kind()) {
          case CREATE -> true;
          case PUT -> isBlindPut();
          case UPDATE -> isBlindUpdate(stamped(write)) && !(returnsValue && copiesPerValue() > 1);
          case DELETE ->
              ownsOnly(Role.MIRROR)
                  && parentInputs.isEmpty()
                  && !(returnsValue && (copiesPerValue() > 1 || !counted.isEmpty()));
          case CHECK -> type.ttl() == null;
          case REWRITE -> false;
        };
    return !blind || (write.kind() != Write.Kind.CREATE && !type.keyOnly().isEmpty());
  }

  /**
   * The nodes that are read with a value that is read or new. An update keeps its copies unless it
   * moves to another parent, and a parent that is left need not be seen.
   */
  public List<Reference> nodesRead(Write write) {
    return copying.stream()
        .filter(
            reference ->
                switch (write.kind()) {
                  case CHECK -> false;
                  case UPDATE -> !reference.isEnd() && write.changesAny(reference.attributes());
                  case DELETE -> reference.isEnd();
                  default -> true;
                })
        .toList();
  }

  /** The groups that the stream's consumer then writes: one that the value moves in, twice. */
  public List<AggregateLayout> groupsWritten(Write write) {
    List<AggregateLayout> groups = new ArrayList<>();
    for (AggregateLayout aggregate : layout.aggregatesOver(type)) {
      if (write.changesAny(aggregate.key().inputs())) {
        groups.addAll(List.of(aggregate, aggregate));
      } else if (write.kind() == Write.Kind.CREATE
          || write.kind() == Write.Kind.DELETE
          || write.changesAny(aggregate.summed())) {
        groups.add(aggregate);
      }
    }
    return groups;
  }

  /** The key attributes that a row has only in order to be in this index. */
  public List<String> indexAttributes(Placement placement) {
    List<TypedAttribute> keys = layout.index(placement.index()).keys();
    keys.removeAll(layout.primary().keys());
    return keys.stream()
        .map(TypedAttribute::name)
        .filter(name -> !type.attributes().contains(name) && !name.equals(layout.typeAttribute()))
        .toList();
  }

  private boolean isBlindPut() {
    return type.rows().size() == 1
        && !type.isSymmetric()
        && type.upgrades().isEmpty()
        && counted.isEmpty()
        && copiers.isEmpty()
        && type.having(Trait.TOTAL).isEmpty()
        && type.having(Trait.CREATED_AT).isEmpty()
        && type.having(Trait.READ_TO_ASSIGN).isEmpty();
  }

  private boolean isBlindUpdate(Write write) {
    if (!(copiesPerValue() == 1 ? ownsOnly(Role.GUARD) : mirrorsTakeChangesAsTheyAre())
        || needsOldForm(write)
        || !leavesCopiesToTheStream(write)
        || write.changesAny(parentInputs)
        || !Collections.disjoint(write.assigned(), type.having(Trait.READ_TO_ASSIGN))) {
      return false;
    }
    for (RowLayout guard : type.rows(Role.GUARD)) {
      if (moves(write, guard.key()) || write.changesAny(type.having(Trait.TTL))) {
        return false;
      }
    }
    Set<String> known = new HashSet<>(type.id());
    known.addAll(write.assigned());
    return type.main().indexes().stream()
        .allMatch(
            keys ->
                !moves(write, keys)
                    || (known.containsAll(keys.inputs())
                        && !sharesAKey(keys)
                        && movesAlternatives(write, keys)));
  }

  /** The old form follows from all of an upgrade's fields, and another program may change it. */
  private boolean needsOldForm(Write write) {
    for (UpgradeLayout upgrade : type.upgrades()) {
      if (changes(write, upgrade.now()) || type.hasHandMadeKeys()) {
        return true;
      }
    }
    return false;
  }

  /** Only an assignment tells, in a condition, whether it changes anything. */
  private boolean leavesCopiesToTheStream(Write update) {
    return !update.changesAny(copied)
        || (Collections.disjoint(update.adjusted(), copied)
            && copiesPerValue() == 1
            && Collections.disjoint(copied, type.having(Trait.DEFAULTED))
            && outdatedBy(update).stream().allMatch(at -> at.reference().eventual()));
  }

  /** A row that does not get these keys may have others in that index, which it must not lose. */
  private boolean movesAlternatives(Write write, Placement keys) {
    return type.main().indexes().stream()
        .filter(other -> Objects.equals(other.index(), keys.index()))
        .allMatch(other -> moves(write, other));
  }

  private boolean moves(Write write, Placement keys) {
    return changes(write, keys.inputs());
  }

  private boolean changes(Write write, Collection<String> attributes) {
    return write.changesAny(attributes)
        || !Collections.disjoint(attributes, type.having(Trait.VERSION));
  }

  /**
   * A row that leaves one index must keep such a key if it is in the other, which only it shows.
   */
  private boolean sharesAKey(Placement placement) {
    List<String> keys = indexAttributes(placement);
    return type.main().indexes().stream()
        .filter(other -> !Objects.equals(other.index(), placement.index()))
        .anyMatch(other -> !Collections.disjoint(keys, indexAttributes(other)));
  }

  private boolean mirrorsTakeChangesAsTheyAre() {
    return ownsOnly(Role.MIRROR)
        && type.version() == null
        && type.ttl() == null
        && type.having(Trait.DEFAULTED).isEmpty()
        && type.rows(Role.MIRROR).stream().allMatch(mirror -> mirror.indexes().isEmpty());
  }

  private boolean ownsOnly(Role besidesMain) {
    return type.rows().size() == 1 + type.rows(besidesMain).size();
  }
}
