package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Carries references to parents from one lock into the next: when each count, copy and total came.
 */
record ParentHistory(@Nullable Lock old, Lock fresh) {

  static SortedMap<String, Lock.Parent> fresh(TypeLayout type) {
    SortedMap<String, Lock.Parent> parents = new TreeMap<>();
    for (Reference reference : type.parents()) {
      SortedMap<String, String> copies = new TreeMap<>();
      reference.copies().forEach(copy -> copies.put(copy.attribute(), copy.source()));
      SortedMap<String, Lock.Total> totals = new TreeMap<>();
      reference
          .totals()
          .forEach(
              total ->
                  totals.put(
                      total.attribute(),
                      new Lock.Total(total.summed(), total.when().toString(), 0, 0)));
      parents.put(
          reference.field(),
          new Lock.Parent(
              reference.node(), reference.attributes(), copies, totals, Reference.Since.ALWAYS));
    }
    return parents;
  }

  /** Whether older code would leave a count, a copy or a total wrong when it writes a child. */
  static boolean outgrows(Lock.Type before, Lock.Type type) {
    return !before.parents().keySet().equals(type.parents().keySet())
        || type.parents().entrySet().stream()
            .anyMatch(
                parent ->
                    !Objects.requireNonNull(before.parents().get(parent.getKey()))
                        .covers(parent.getValue()));
  }

  /** What each type's children have it keep in step, which its own older code would not. */
  static void addDemands(Lock lock, Map<String, Set<String>> byParent) {
    lock.types()
        .forEach(
            (child, type) ->
                type.parents()
                    .forEach(
                        (field, parent) ->
                            byParent
                                .computeIfAbsent(parent.node(), node -> new HashSet<>())
                                .addAll(demands(child, field, parent))));
  }

  /** The attributes of a child's receipts. */
  static List<String> receipts(Lock.Type type) {
    return type.parents().keySet().stream().map(Bookkeeping::receiptOf).toList();
  }

  /** The type's references with their dates, once it has been given this stamp. */
  SortedMap<String, Lock.Parent> dated(String child, Lock.Type type, Stamp stamp) {
    Lock.Type before = before(child);
    boolean hasRows = stamp.revision() > 1 || type.main().key().handMade();
    int now = hasRows ? stamp.revision() : 0;
    SortedMap<String, Lock.Parent> parents = new TreeMap<>(type.parents());
    parents.replaceAll(
        (field, parent) -> {
          Lock.Parent was = before == null ? null : before.parents().get(field);
          Lock.Parent kept = was != null && was.refersLike(parent) ? was : null;
          int parentsNext = nextRevisionOf(parent.node());
          boolean demandsMore =
              !(was == null ? Set.of() : demands(child, field, was))
                  .containsAll(demands(child, field, parent));
          SortedMap<String, Lock.Total> totals = new TreeMap<>(parent.totals());
          totals.replaceAll(
              (attribute, total) -> {
                Lock.Total earlier =
                    was == null || !was.node().equals(parent.node())
                        ? null
                        : was.totals().get(attribute);
                return new Lock.Total(
                    total.summed(),
                    total.when(),
                    earlier == null ? parentsNext : earlier.begunIn(),
                    earlier != null && kept != null && total.addsLike(earlier)
                        ? earlier.addedSince()
                        : Math.max(now, mayHold(parent.node(), attribute) ? 1 : 0));
              });
          return new Lock.Parent(
              parent.node(),
              parent.attributes(),
              parent.copies(),
              totals,
              new Reference.Since(
                  kept == null ? now : kept.since().counted(),
                  demandsMore
                      ? parentsNext
                      : was == null || !was.node().equals(parent.node())
                          ? 0
                          : was.since().floor()));
        });
    return parents;
  }

  /** The revision that a type gets if more is demanded of it; 0 if none of its rows is older. */
  private int nextRevisionOf(String type) {
    Lock.Type before = before(type);
    if (before != null) {
      return before.stamp().revision() + 1;
    }
    return Objects.requireNonNull(fresh.types().get(type)).main().key().handMade() ? 1 : 0;
  }

  /** Whether stored parents may have something else where a new total goes. */
  private boolean mayHold(String parent, String attribute) {
    Lock.Type before = before(parent);
    return (before != null && before.knows(attribute))
        || Objects.requireNonNull(fresh.types().get(parent)).main().key().handMade();
  }

  private Lock.@Nullable Type before(String type) {
    return old == null ? null : old.types().get(type);
  }

  private static Set<String> demands(String child, String field, Lock.Parent parent) {
    Set<String> demands = new HashSet<>();
    String way = child + "." + field + ">" + parent.node() + ":";
    parent.copies().forEach((attribute, source) -> demands.add(way + attribute + "=" + source));
    parent.totals().keySet().forEach(total -> demands.add(way + total));
    return demands;
  }
}
