package dev.dynaloom.tools.internal.cost;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.tools.internal.value.Value;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One row before and after a write.
 *
 * @param before null if the row is new
 * @param after null if it is deleted
 * @param rows how many such rows the write changes, on average
 */
record BilledChange(
    String type,
    RowLayout kind,
    String what,
    @Nullable Map<String, Value> before,
    @Nullable Map<String, Value> after,
    double rows) {

  static String describe(TypeLayout type, RowLayout.Role role) {
    return (role == RowLayout.Role.MAIN ? type.name() : role.name().toLowerCase(Locale.ROOT))
        + " row";
  }

  /** The write to the table. A transaction doubles it, and leaves the indexes' alone. */
  Touch inTable(boolean transaction) {
    int bytes = Math.max(Capacity.size(before), Capacity.size(after));
    Touch.Action action =
        before == null
            ? Touch.Action.PUT
            : after == null ? Touch.Action.DELETE : Touch.Action.UPDATE;
    double units = Capacity.write(bytes) * (transaction ? 2 : 1);
    return new Touch(action, type, kind.key(), what, bytes, 1, units).times(rows);
  }

  /** Returns null if the index is not affected. */
  @Nullable Touch inIndex(Layout layout, Placement placement) {
    IndexLayout index = layout.index(placement.index());
    Map<String, Value> old = Capacity.entry(layout, index, before);
    Map<String, Value> next = Capacity.entry(layout, index, after);
    if (Objects.equals(old, next)) {
      return null;
    }
    int bytes = Math.max(Capacity.size(old), Capacity.size(next));
    double units = Capacity.write(bytes);
    Touch.Action action = Touch.Action.REWRITE;
    if (old == null || next == null) {
      action = old == null ? Touch.Action.ENTER : Touch.Action.LEAVE;
    } else if (index.keys().stream()
        .anyMatch(key -> !Objects.equals(old.get(key.name()), next.get(key.name())))) {
      action = Touch.Action.MOVE;
      units = Capacity.write(Capacity.size(old)) + Capacity.write(Capacity.size(next));
    }
    return new Touch(action, type, placement, what, bytes, 1, units).times(rows);
  }
}
