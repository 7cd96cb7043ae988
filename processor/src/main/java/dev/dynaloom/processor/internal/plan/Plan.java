package dev.dynaloom.processor.internal.plan;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.processor.internal.lock.LeavingKeys;
import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.processor.internal.model.AggregateRule;
import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.model.EdgeShape.Role;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.UniqueRule;
import java.util.List;
import java.util.Optional;

/**
 * The design of one table. The code and the report are both made from it.
 *
 * <p>Every {@link PatternLayout#by} is in the order of its declaration. A collection's names are
 * those of its first member, and a listing's are the attributes of the ends that it binds.
 *
 * @param accesses every way to read the table: by type, then the collections
 * @param lock the lock that pins this plan, and how it differs from the one that was given
 * @param leaving the keys among the layout's that go when the change is finished
 */
public record Plan(
    Layout layout,
    List<Access> accesses,
    IndexCount indexCount,
    LockUpdate lock,
    List<LeavingKeys> leaving) {
  public Plan {
    accesses = List.copyOf(accesses);
    leaving = List.copyOf(leaving);
  }

  public TypeLayout type(ItemType item) {
    return layout.type(item.typeName());
  }

  public PatternLayout pattern(ItemType item, QueryPattern pattern) {
    return layout.pattern(LayoutNames.pattern(item, pattern.name()));
  }

  public PatternLayout collection(CollectionPattern collection) {
    return layout.pattern(collection.name());
  }

  /**
   * Returns the query for an edge's links at the given ends, if there is one.
   *
   * @param ends from or to; on an edge with a qualifier, perhaps followed by one of the other two
   */
  public Optional<PatternLayout> listing(ItemType edge, Role... ends) {
    return find(LayoutNames.listing(edge, ends), Access.Kind.LISTING);
  }

  /**
   * Returns the query for a node and the edges that are stored with it: those that start there, and
   * mirrored ones that end there. It is empty if there are none, or the node's keys are hand-made.
   */
  public Optional<PatternLayout> withEdges(ItemType node) {
    return find(LayoutNames.withEdges(node), Access.Kind.NODE_WITH_EDGES);
  }

  /** Returns the query for a value's versions, if the type keeps them. */
  public Optional<PatternLayout> history(ItemType item) {
    return find(LayoutNames.history(item), Access.Kind.HISTORY);
  }

  public RowLayout guard(ItemType item, UniqueRule rule) {
    return type(item).row(LayoutNames.guard(item, rule));
  }

  public AggregateLayout aggregate(ItemType item, AggregateRule rule) {
    return layout.aggregate(LayoutNames.aggregate(item, rule)).orElseThrow();
  }

  public Plan withAccesses(List<Access> accesses) {
    return new Plan(layout, accesses, indexCount, lock, leaving);
  }

  private Optional<PatternLayout> find(String name, Access.Kind kind) {
    return accesses.stream()
        .filter(access -> access.kind() == kind && access.name().equals(name))
        .findFirst()
        .map(access -> layout.pattern(name));
  }
}
