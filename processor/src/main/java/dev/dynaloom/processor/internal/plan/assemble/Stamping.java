package dev.dynaloom.processor.internal.plan.assemble;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.processor.internal.lock.Lock;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Writes a lock's revisions into the layout that it pins. */
public final class Stamping {
  private Stamping() {}

  public static Layout apply(Layout layout, Lock lock) {
    return new Layout(
        layout.table(),
        layout.primary(),
        layout.indexes(),
        layout.typeAttribute(),
        layout.ttlAttribute(),
        layout.stream(),
        layout.types().stream().map(type -> type(type, entry(lock, type.name()))).toList(),
        layout.patterns().stream().map(pattern -> pattern(pattern, layout, lock)).toList(),
        layout.aggregates().stream().map(aggregate -> aggregate(aggregate, lock)).toList(),
        layout.catalogue());
  }

  private static TypeLayout type(TypeLayout type, Lock.Type locked) {
    int countedSince = locked.edge() == null ? 0 : locked.edge().countedSince();
    return type.withStamp(locked.stamp())
        .withRows(
            type.rows().stream()
                .map(row -> row.withSince(row(locked, row.kind()).key().since()))
                .toList())
        .withRetired(locked.retired())
        .withReferences(
            type.references().stream().map(end -> end.withCountedSince(countedSince)).toList(),
            type.swaps());
  }

  private static PatternLayout pattern(PatternLayout pattern, Layout layout, Lock lock) {
    Map<String, Integer> since = new HashMap<>();
    for (String kind : pattern.kinds()) {
      String owner = layout.ownerOf(kind).name();
      int revision = row(entry(lock, owner), kind).placement(pattern.index()).orElseThrow().since();
      if (revision > 0) {
        since.merge(owner, revision, Math::max);
      }
    }
    return pattern.withSince(since);
  }

  private static AggregateLayout aggregate(AggregateLayout aggregate, Lock lock) {
    Lock.Aggregate locked = entry(lock, aggregate.source()).aggregates().get(aggregate.name());
    return aggregate.withSince(Objects.requireNonNull(locked).key().since());
  }

  private static Lock.Type entry(Lock lock, String type) {
    return Objects.requireNonNull(lock.types().get(type));
  }

  private static Lock.Row row(Lock.Type type, String kind) {
    return Objects.requireNonNull(type.rows().get(kind));
  }
}
