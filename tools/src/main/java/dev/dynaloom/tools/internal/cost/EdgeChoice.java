package dev.dynaloom.tools.internal.cost;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Row;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.tools.internal.value.Value;
import java.util.List;

/**
 * One way to store an edge, for comparison with the other.
 *
 * @param rows in the table, for one link
 * @param entries in a global index, for one link
 * @param linkUnits the write units of one link, with all else that it writes
 * @param bytes stored for one link
 */
public record EdgeChoice(boolean chosen, int rows, int entries, double linkUnits, double bytes) {
  /** What the names of an index's two key attributes add to a row. */
  private static final int INDEX_KEY_NAMES = "GSI1PK".length() + "GSI1SK".length();

  /** Returns the mirrored form, then the one that is reversed by an index. */
  public static List<EdgeChoice> of(Estimate estimate, CallCost link) {
    ItemType edge = link.operation().item();
    EdgeShape shape = requireNonNull(edge.edge());
    List<Row<Value>> stored = estimate.typicalRows(edge.typeName());
    RowKey key = stored.get(0).key();
    int indexKeys = INDEX_KEY_NAMES + key.texts().stream().mapToInt(Text::bytes).sum();
    boolean reversed = !shape.mirrored() && shape.reverse();
    int plain = estimate.size(edge.typeName()) - (reversed ? indexKeys : 0);
    int orders = shape.via() == null ? 1 : 2;

    int factor = shape.enforced() || orders > 1 || !edge.parents().isEmpty() ? 2 : 1;
    double withMirrors = 2 * orders * 2 * Capacity.write(plain);
    double withEntries = orders * (factor + 1) * Capacity.write(plain + indexKeys);
    double oneWay = orders * factor * Capacity.write(plain);
    // Counters, other indexes and so on are the same in each form.
    double rest =
        link.writeUnits() - (shape.mirrored() ? withMirrors : reversed ? withEntries : oneWay);
    EdgeChoice mirrored =
        new EdgeChoice(
            false,
            2 * orders,
            0,
            rest + withMirrors,
            2 * orders * (plain + Capacity.STORAGE_OVERHEAD));
    EdgeChoice indexed =
        new EdgeChoice(
            false,
            orders,
            orders,
            rest + withEntries,
            2 * orders * (plain + indexKeys + Capacity.STORAGE_OVERHEAD));
    return List.of(mirrored.chosenIf(shape.mirrored()), indexed.chosenIf(reversed));
  }

  private EdgeChoice chosenIf(boolean condition) {
    return new EdgeChoice(condition, rows, entries, linkUnits, bytes);
  }
}
