package dev.dynaloom.tools.internal.cost;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.When;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the stream consumer does for one change to a type with aggregates: it reads the item's
 * receipt and each group's row, and writes them back in one transaction.
 */
final class AggregateCosts {
  /** Stands for the size of a group's row or a receipt, both of which are well under one unit. */
  static final int ROW = 200;

  private AggregateCosts() {}

  static List<AggregateLayout> over(Layout layout, TypeLayout type) {
    return layout.aggregates().stream()
        .filter(aggregate -> aggregate.source().equals(type.name()))
        .toList();
  }

  /** For a value that is created or deleted. */
  static List<Touch> ofWholeValue(Layout layout, TypeLayout type) {
    List<Placement> groups = over(layout, type).stream().map(AggregateLayout::key).toList();
    return groups.isEmpty() ? List.of() : touches(type, groups);
  }

  /** For new values of these attributes. */
  static List<Touch> ofChange(Layout layout, TypeLayout type, List<String> changed) {
    List<AggregateLayout> aggregates = over(layout, type);
    List<Placement> groups = new ArrayList<>();
    for (AggregateLayout aggregate : aggregates) {
      if (!Collections.disjoint(aggregate.key().inputs(), changed)) {
        // The group that it leaves, and the one that it joins.
        groups.addAll(List.of(aggregate.key(), aggregate.key()));
      } else if (!Collections.disjoint(aggregate.summed(), changed)) {
        groups.add(aggregate.key());
      }
    }
    boolean renewsReceipt =
        !aggregates.isEmpty() && type.ttl() != null && changed.contains(type.ttl());
    return groups.isEmpty() && !renewsReceipt ? List.of() : touches(type, groups);
  }

  private static List<Touch> touches(TypeLayout type, List<Placement> groups) {
    List<Touch> touches = new ArrayList<>();
    for (Placement row : Stream.concat(groups.stream(), Stream.of(receipt(type))).toList()) {
      String what = "totals and receipt, from the stream";
      touches.add(new Touch(Touch.Action.READ, type.name(), row, what, ROW, 1, 1));
      touches.add(new Touch(Touch.Action.PUT, type.name(), row, what, ROW, 1, 2));
    }
    return touches;
  }

  /** A receipt's key is a digest of the item's, so there is one partition for each id. */
  static Placement receipt(TypeLayout type) {
    List<KeyPart> parts = new ArrayList<>(List.of(new KeyPart.Literal("_counted#")));
    type.id().forEach(id -> parts.add(new KeyPart.Field(id, ScalarType.TEXT, Encoding.NATURAL)));
    return new Placement(null, List.of(new KeyTemplate('#', parts)), List.of(), When.ALWAYS);
  }
}
