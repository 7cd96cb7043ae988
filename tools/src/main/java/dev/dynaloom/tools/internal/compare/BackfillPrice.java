package dev.dynaloom.tools.internal.compare;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.BackfillUnits;
import dev.dynaloom.tools.internal.cost.Assumed;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.cost.Storage;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One pass of the migration that a change needs, at the prices of on-demand capacity.
 *
 * @param types those whose stored rows it brings up to date
 * @param counted by the workload's count of each of those types; null if one has none
 * @param planned as the migration's own plan will put it, which knows only the table's count and
 *     size; null if no stored type has a count
 * @param leftOut the work that neither figure has, each as a noun
 */
public record BackfillPrice(
    List<String> types,
    List<String> newIndexes,
    @Nullable Pass counted,
    @Nullable Pass planned,
    List<String> leftOut) {

  /** The units for so many rows, and their price. */
  public record Pass(long rows, long readUnits, long writeUnits, double dollars) {}

  /**
   * Returns null if no migration is needed.
   *
   * @param design the table after the change
   * @param revised the types that the change adds, or gives another revision
   * @param storedKinds the kinds of row that the table holds before it
   */
  static @Nullable BackfillPrice of(
      DesignUnderLoad design,
      Estimate estimate,
      Set<String> revised,
      List<String> newIndexes,
      Set<String> storedKinds) {
    Layout layout = design.layout();
    List<TypeLayout> behind =
        revised.stream()
            .sorted()
            .map(layout::type)
            .filter(type -> BackfillUnits.canBeBehind(layout, type))
            .toList();
    if (behind.isEmpty() && newIndexes.isEmpty()) {
      return null;
    }
    List<String> types = behind.stream().map(TypeLayout::name).toList();
    List<String> leftOut = workLeftOut(design, estimate, behind, storedKinds);
    List<Storage> table =
        estimate.stored().stream()
            .filter(
                rows -> rows.placement().index() == null && wasStored(layout, rows, storedKinds))
            .toList();
    if (table.isEmpty()) {
      return new BackfillPrice(types, newIndexes, null, null, leftOut);
    }
    long rows = Math.round(table.stream().mapToDouble(Storage::rows).sum());
    long bytes = Math.round(table.stream().mapToDouble(each -> each.rows() * each.bytes()).sum());
    Pass planned =
        priced(design, rows, BackfillUnits.ofTable(layout, types, newIndexes.size(), rows, bytes));

    long values = 0;
    BackfillUnits units = types.isEmpty() ? BackfillUnits.NONE : BackfillUnits.ofScan(bytes);
    for (TypeLayout type : behind) {
      if (storedKinds.contains(type.main().kind())) {
        Double count = design.workload().data(type.name()).count();
        if (count == null) {
          return new BackfillPrice(types, newIndexes, null, planned, leftOut);
        }
        values += Math.round(count);
        units =
            units.plus(
                BackfillUnits.ofValues(
                    layout, type.name(), newIndexes.size(), Math.round(count), estimate::size));
      }
    }
    return new BackfillPrice(types, newIndexes, priced(design, values, units), planned, leftOut);
  }

  /** The words to put after a price, if it is not the whole. */
  public String plus() {
    return leftOut.isEmpty() ? "" : ", plus " + String.join(" and ", leftOut);
  }

  private static List<String> workLeftOut(
      DesignUnderLoad design, Estimate estimate, List<TypeLayout> behind, Set<String> storedKinds) {
    Layout layout = design.layout();
    List<String> leftOut = new ArrayList<>();
    if (behind.stream()
        .flatMap(type -> layout.aggregatesOver(type).stream())
        .anyMatch(aggregate -> BackfillUnits.recounts(layout, aggregate))) {
      leftOut.add("the rebuild of aggregates");
    }
    List<String> uncounted =
        new Assumed(design, estimate)
            .uncounted().stream()
                .filter(type -> storedKinds.contains(layout.type(type).main().kind()))
                .toList();
    if (!behind.isEmpty() && !uncounted.isEmpty()) {
      leftOut.add("the scan of " + String.join(", ", uncounted) + ", for want of a count");
    }
    return leftOut;
  }

  /** No layout lists receipts. A type has them once it has an aggregate. */
  private static boolean wasStored(Layout layout, Storage rows, Set<String> storedKinds) {
    String kind = rows.kind().kind();
    return kind.equals(SystemRow.RECEIPT.kind())
        ? layout.aggregatesOver(layout.type(rows.type())).stream()
            .map(AggregateLayout::name)
            .anyMatch(storedKinds::contains)
        : storedKinds.contains(kind);
  }

  private static Pass priced(DesignUnderLoad design, long rows, BackfillUnits units) {
    Workload.Prices prices = design.workload().prices();
    double dollars =
        (units.reads() * prices.millionReads() + units.writes() * prices.millionWrites()) / 1e6;
    return new Pass(rows, units.reads(), units.writes(), dollars);
  }
}
