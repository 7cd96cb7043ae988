package dev.dynaloom.tools.internal.cost;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Row;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.value.Value;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * The stored rows of one kind, in the table or in one index.
 *
 * @param bytes the size of one
 */
public record Storage(String type, RowLayout kind, Placement placement, int bytes, double rows) {

  static List<Storage> of(DesignUnderLoad design, Statistics statistics) {
    List<Storage> all = new ArrayList<>();
    Layout layout = design.layout();
    // Nodes first, so that a partition is shown under its node's key.
    for (TypeLayout type :
        layout.types().stream().sorted(Comparator.comparing(TypeLayout::isEdge)).toList()) {
      if (!layout.aggregatesOver(type).isEmpty()) {
        Placement key = AggregateCosts.receipt(layout, type);
        RowLayout receipts = RowLayout.of(SystemRow.RECEIPT.kind(), RowLayout.Role.LOOKUP, key);
        all.add(
            new Storage(
                type.name(), receipts, key, AggregateCosts.ROW, statistics.count(type.name())));
      }
      for (AggregateLayout aggregate : layout.aggregatesOver(type)) {
        RowLayout kind = RowLayout.of(aggregate.name(), RowLayout.Role.LOOKUP, aggregate.key());
        double groups =
            statistics.distinct(type.name(), aggregate.key().partition().get(0).fields());
        aggregate
            .indexes()
            .forEach(
                keys -> all.add(new Storage(type.name(), kind, keys, AggregateCosts.ROW, groups)));
      }
      for (Row<Value> row : statistics.typical(type.name()).rows()) {
        for (Placement placement : row.layout().placements()) {
          Map<String, Value> entry =
              Capacity.entry(layout, layout.index(placement.index()), row.item());
          if (entry != null) {
            double share =
                statistics
                    .sparseShares()
                    .of(row.layout(), placement, Workload.Calls::matchingItems);
            double rows = statistics.count(type.name()) * share;
            all.add(new Storage(type.name(), row.layout(), placement, Capacity.size(entry), rows));
          }
        }
      }
    }
    return all;
  }

  /** The bytes that are paid for. */
  public double billedBytes() {
    return rows * (bytes + Capacity.STORAGE_OVERHEAD);
  }
}
