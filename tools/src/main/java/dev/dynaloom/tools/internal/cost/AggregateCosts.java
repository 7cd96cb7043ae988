package dev.dynaloom.tools.internal.cost;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.internal.rows.WriteModel;
import java.util.ArrayList;
import java.util.List;

/**
 * What the stream consumer does for one change to a type with aggregates: it reads the item's
 * receipt and each group's row, and writes them back in one transaction.
 */
final class AggregateCosts {
  /** Stands for the size of a group's row or a receipt, both of which are well under one unit. */
  static final int ROW = 200;

  private AggregateCosts() {}

  static List<Touch> of(Layout layout, TypeLayout type, WriteModel model, Write write) {
    List<Placement> rows = new ArrayList<>();
    model.groupsWritten(write).forEach(group -> rows.add(group.key()));
    boolean renewsReceipt =
        !layout.aggregatesOver(type).isEmpty()
            && write.changesAny(type.having(TypeLayout.Trait.TTL));
    if (!rows.isEmpty() || renewsReceipt) {
      rows.add(receipt(type));
    }
    List<Touch> touches = new ArrayList<>();
    for (Placement row : rows) {
      String what = "totals and receipt";
      touches.add(new Touch(Touch.Action.READ, type.name(), row, what, ROW, 1, 1));
      touches.add(new Touch(Touch.Action.PUT, type.name(), row, what, ROW, 1, 2));
    }
    return touches.stream().map(Touch::fromTheStream).toList();
  }

  /** A receipt's key is a digest of the item's, so there is one partition for each id. */
  static Placement receipt(TypeLayout type) {
    return new Placement(
        null, SystemRow.RECEIPT.placement(type.id()).partition(), List.of(), When.ALWAYS);
  }
}
