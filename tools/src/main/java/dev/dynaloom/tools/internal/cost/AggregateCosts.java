package dev.dynaloom.tools.internal.cost;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.layout.Tenants;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.internal.rows.GroupTotals;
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
      rows.add(receipt(layout, type));
    }
    List<Touch> touches = new ArrayList<>();
    for (Placement row : rows) {
      String what = "totals and receipt";
      touches.add(new Touch(Touch.Action.READ, type.name(), row, what, ROW, 1, 1));
      touches.add(new Touch(Touch.Action.PUT, type.name(), row, what, ROW, 1, 2));
    }
    for (AggregateLayout group : model.groupsWritten(write)) {
      for (Placement keys : group.indexes()) {
        boolean moves = sortsByAChangedFigure(group, keys, write);
        Touch.Action action = moves ? Touch.Action.MOVE : Touch.Action.REWRITE;
        touches.add(new Touch(action, type.name(), keys, "totals", ROW, 1, moves ? 2 : 1));
      }
    }
    return touches.stream().map(Touch::fromTheStream).toList();
  }

  /** A receipt's key is a digest of the item's, so there is one partition for each id. */
  static Placement receipt(Layout layout, TypeLayout type) {
    String tenant = type.tenant();
    List<String> id = type.id().stream().filter(part -> !part.equals(tenant)).toList();
    KeyTemplate key = SystemRow.RECEIPT.placement(id).partition().get(0);
    if (tenant != null) {
      List<KeyPart> parts = new ArrayList<>(Tenants.templates(layout).get(0).parts());
      parts.replaceAll(
          part -> part instanceof KeyPart.Field field ? field.withAttribute(tenant) : part);
      parts.addAll(key.parts());
      key = new KeyTemplate(key.separator(), parts);
    }
    return new Placement(null, List.of(key), List.of(), When.ALWAYS);
  }

  private static boolean sortsByAChangedFigure(AggregateLayout group, Placement keys, Write write) {
    boolean joinsOrLeaves =
        write.kind() == Write.Kind.CREATE
            || write.kind() == Write.Kind.DELETE
            || write.changesAny(group.key().inputs());
    return (joinsOrLeaves && keys.inputs().contains(GroupTotals.COUNT))
        || group.summed().stream()
            .filter(summed -> joinsOrLeaves || write.changesAny(List.of(summed)))
            .anyMatch(summed -> keys.inputs().contains(GroupTotals.SUM + summed));
  }
}
