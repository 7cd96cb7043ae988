package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** Takes from a model and its layout what a lock pins, as if nothing had been stored before. */
public final class FreshLock {
  private FreshLock() {}

  public static Lock of(TableModel model, Layout layout, List<LeavingKeys> leaving) {

    SortedMap<String, Lock.Type> types = new TreeMap<>();
    for (TypeLayout type : layout.types()) {
      types.put(type.name(), type(model, model.named(type.name()), type, layout, leaving));
    }
    SortedMap<String, String> patterns = new TreeMap<>();
    layout
        .allPatterns()
        .forEach(p -> patterns.put(p.name(), Objects.requireNonNullElse(p.index(), Lock.TABLE)));
    return new Lock(
        layout.table(),
        model.separator(),
        layout.primary(),
        layout.typeAttribute(),
        layout.ttlAttribute(),
        layout.stream(),
        model.schema().enhancedClient(),
        layout.indexes(),
        List.of(),
        layout.catalogue().stream().map(Layout.CatalogueRow::predicate).toList(),
        types,
        new TreeMap<>(),
        List.of(),
        patterns);
  }

  private static Lock.Type type(
      TableModel model, ItemType item, TypeLayout type, Layout layout, List<LeavingKeys> leaving) {
    SortedMap<String, Lock.Row> rows = new TreeMap<>();
    type.rows().forEach(row -> rows.put(row.kind(), row(item, row, leaving)));
    SortedMap<String, Lock.Aggregate> aggregates = new TreeMap<>();
    for (AggregateLayout aggregate : layout.aggregatesOver(type)) {
      aggregates.put(
          aggregate.name(),
          new Lock.Aggregate(
              keys(aggregate.key(), false, false),
              aggregate.summed(),
              aggregate.extremes(),
              aggregate.indexes().stream()
                  .map(
                      keys ->
                          keys(
                              keys,
                              false,
                              leaving.contains(
                                  new LeavingKeys(type.name(), aggregate.name(), keys))))
                  .toList()));
    }
    return new Lock.Type(
        Stamp.FIRST,
        type.id(),
        type.version(),
        type.ttl(),
        type.tenant(),
        type.isEdge() ? edge(type) : null,
        ParentHistory.fresh(type),
        new Lock.Copying(eventualCopies(type), List.of()),
        StoredShape.of(model, item),
        List.of(),
        rows,
        aggregates,
        new TreeMap<>(),
        List.of(),
        new LockedUpgrades(
            item.upgrades().stream().map(LockedUpgrades.Open::of).toList(),
            new TreeMap<>(),
            0,
            List.of()));
  }

  private static List<String> eventualCopies(TypeLayout type) {
    return type.references().stream()
        .filter(Reference::eventual)
        .flatMap(reference -> reference.copies().stream())
        .map(Reference.Copy::attribute)
        .sorted()
        .toList();
  }

  private static Lock.Row row(ItemType item, RowLayout row, List<LeavingKeys> leaving) {
    Function<Placement, Lock.Keys> pin =
        placement ->
            keys(
                placement,
                row.role() == RowLayout.Role.MAIN
                    && item.keys().stream()
                        .anyMatch(k -> Objects.equals(k.index(), placement.index())),
                leaving.contains(new LeavingKeys(item.typeName(), row.kind(), placement)));
    return new Lock.Row(
        row.role(), pin.apply(row.key()), row.indexes().stream().map(pin).toList(), row.only());
  }

  private static Lock.Keys keys(Placement placement, boolean handMade, boolean leaving) {
    return new Lock.Keys(
        placement.index(),
        placement.partition(),
        placement.sort(),
        placement.when().toString(),
        handMade,
        0,
        leaving,
        new TreeMap<>());
  }

  private static Lock.Edge edge(TypeLayout edge) {
    SortedMap<String, Lock.Copy> copies = new TreeMap<>();
    for (Reference end : edge.ends()) {
      end.copies()
          .forEach(copy -> copies.put(copy.attribute(), new Lock.Copy(end.side(), copy.source())));
    }
    return new Lock.Edge(
        edge.ends().stream().map(Reference::node).toList(),
        edge.isSymmetric(),
        edge.references().get(0).counter() != null,
        0,
        copies);
  }
}
