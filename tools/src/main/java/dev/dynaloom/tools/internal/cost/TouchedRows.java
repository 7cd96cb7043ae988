package dev.dynaloom.tools.internal.cost;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.sample.SampleRow;
import dev.dynaloom.tools.internal.sample.SampleTable;
import dev.dynaloom.tools.internal.sample.SampleTotals;
import dev.dynaloom.tools.internal.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the sample rows that a write's touches stand for, were it a write of a sample value. */
public final class TouchedRows {
  private static final int MOST_TRIED = 10;

  private final Layout layout;
  private final Statistics statistics;
  private final Map<RowKey, SampleRow> byKey = new HashMap<>();
  private final Map<String, List<SampleRow>> values = new HashMap<>();

  /** A row as the table holds it, or as an index does. */
  public record Held(SampleRow row, @Nullable String index) {}

  /** What a write of the value with that main row touches. */
  public record OfValue(SampleRow main, List<Held> rows) {}

  public TouchedRows(DesignUnderLoad design, Estimate estimate) {
    this.layout = design.layout();
    this.statistics = estimate.statistics();
    for (SampleRow row : design.samples()) {
      byKey.put(RowKey.of(row.texts(layout.primary().keys())), row);
      if (row.role().equals("main")) {
        values.computeIfAbsent(row.type(), type -> new ArrayList<>()).add(row);
      }
    }
  }

  /** Returns the one of the first values that has most such rows, or null if there is no value. */
  public @Nullable OfValue of(CallCost write) {
    List<Touch> touches = write.touches().stream().filter(Touch::isWrite).toList();
    return values.getOrDefault(write.operation().type(), List.of()).stream()
        .limit(MOST_TRIED)
        .map(
            main ->
                new OfValue(
                    main, touches.stream().flatMap(touch -> held(touch, main)).distinct().toList()))
        .reduce((best, next) -> next.rows().size() > best.rows().size() ? next : best)
        .orElse(null);
  }

  private Stream<Held> held(Touch touch, SampleRow main) {
    Stream<SampleRow> ofChildren =
        touch.isCopy() || touch.isTotal() || touch.isBacklog() || touch.isFromTheStream()
            ? children(main).flatMap(child -> rows(touch, child, touch.isCopy()))
            : Stream.empty();
    return Stream.concat(rows(touch, main, !touch.isCopy() && !touch.isOnNode()), ofChildren)
        .filter(row -> row.isIn(layout.index(touch.index())))
        .map(row -> new Held(row, touch.index()));
  }

  private Stream<SampleRow> rows(Touch touch, SampleRow main, boolean own) {
    if (touch.isOnNode()) {
      return nodes(touch, main);
    }
    return Stream.concat(own ? owned(touch, main) : Stream.empty(), groups(touch, main));
  }

  private Stream<SampleRow> owned(Touch touch, SampleRow main) {
    // Touches name the keys of the typical value, which are without their conditions.
    TypeLayout typical = statistics.typical(main.type()).type();
    return SampleTable.created(layout, layout.type(main.type()), main.value(), SampleTable.REV)
        .stream()
        .filter(row -> typical.row(row.layout().kind()).placements().contains(touch.placement()))
        .flatMap(row -> Stream.ofNullable(byKey.get(row.key())));
  }

  private Stream<SampleRow> nodes(Touch touch, SampleRow main) {
    return layout.type(main.type()).references().stream()
        .filter(
            reference ->
                touch.index() == null
                    ? touch.placement().equals(statistics.nodeKey(reference))
                    : touch.type().equals(reference.node()))
        .flatMap(
            reference ->
                values.getOrDefault(reference.node(), List.of()).stream()
                    .filter(node -> refers(main, reference, node)));
  }

  private Stream<SampleRow> groups(Touch touch, SampleRow main) {
    return layout.aggregatesOver(layout.type(main.type())).stream()
        .filter(
            group ->
                group.key().equals(touch.placement())
                    || group.indexes().contains(touch.placement()))
        .flatMap(
            group ->
                Stream.ofNullable(
                    SampleTotals.groupOf(layout, group, Value.FORM.values(main.value()))))
        .flatMap(key -> Stream.ofNullable(byKey.get(RowKey.of(key))));
  }

  private Stream<SampleRow> children(SampleRow main) {
    return layout.relationsTo(layout.type(main.type())).stream()
        .filter(at -> at.reference().hasCopies())
        .flatMap(
            at ->
                values.getOrDefault(at.child().name(), List.of()).stream()
                    .filter(child -> refers(child, at.reference(), main)));
  }

  private boolean refers(SampleRow child, Reference reference, SampleRow node) {
    return reference.attributes().stream()
        .map(child.value()::get)
        .toList()
        .equals(layout.type(node.type()).id().stream().map(node.value()::get).toList());
  }
}
