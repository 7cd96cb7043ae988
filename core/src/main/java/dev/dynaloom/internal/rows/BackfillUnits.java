package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.TypeLayout;
import java.util.Collection;
import java.util.function.ToLongFunction;

/** The most that one pass of a migration takes. A live table's plan and the report both give it. */
public record BackfillUnits(long reads, long writes) {
  public static final BackfillUnits NONE = new BackfillUnits(0, 0);

  private static final int READ_UNIT_BYTES = 4096;
  private static final int WRITE_UNIT_BYTES = 1024;

  /**
   * Whether a migration looks after the type. A first revision needs none, unless it adds to rows
   * that another program wrote.
   */
  public static boolean canBeBehind(Layout layout, TypeLayout type) {
    return type.stamp().revision() > 1
        || type.references().stream().anyMatch(reference -> reference.completeSince() > 0)
        || new WriteModel(layout, type).floorForChildren() > 0
        || type.rows().stream().anyMatch(row -> row.since() > 0)
        || layout.aggregatesOver(type).stream().anyMatch(AggregateLayout::needsRebuilding)
        || layout.patterns().stream().anyMatch(pattern -> pattern.since().containsKey(type.name()));
  }

  /**
   * For a table of which only the count and size are known: every row is taken for the dearest of
   * the changed types.
   */
  public static BackfillUnits ofTable(
      Layout layout, Collection<String> changed, long newIndexes, long rows, long bytes) {
    long rowBytes = rows == 0 ? 0 : bytes / rows;
    BackfillUnits most =
        new BackfillUnits(0, rows * newIndexes * units(rowBytes, WRITE_UNIT_BYTES));
    for (String type : changed) {
      BackfillUnits own = ofValues(layout, type, newIndexes, rows, any -> rowBytes);
      most = new BackfillUnits(Math.max(most.reads, own.reads), Math.max(most.writes, own.writes));
    }
    return changed.isEmpty() ? most : most.plus(ofScan(bytes));
  }

  /**
   * Whether a final pass counts the values again. Older code may have given their receipts an
   * expiry that is gone, or none where there is one now.
   */
  public static boolean recounts(Layout layout, AggregateLayout aggregate) {
    TypeLayout type = layout.type(aggregate.source());
    return aggregate.needsRebuilding() || type.ttl() != null || type.mayHaveExpiredBefore();
  }

  public static BackfillUnits ofScan(long bytes) {
    return new BackfillUnits(units(bytes, READ_UNIT_BYTES), 0);
  }

  /**
   * For bringing values of one type up to date, once the scan has found them. It takes the size of
   * a row of each type.
   */
  public static BackfillUnits ofValues(
      Layout layout, String name, long newIndexes, long values, ToLongFunction<String> bytesOf) {
    TypeLayout type = layout.type(name);
    WriteModel model = new WriteModel(layout, type);
    long bytes = bytesOf.applyAsLong(name);
    int own = model.rowsWritten(Write.Kind.REWRITE);
    int entries = type.rows().stream().mapToInt(row -> row.indexes().size()).sum();
    // The rows of a value are read to find what it lacks, and again to write it.
    long reads = (2L * own - 1) * units(bytes, READ_UNIT_BYTES);
    // A transaction costs double, and so does an index entry that moves. DynamoDB fills a new index
    // from the rows that already have its keys.
    long writes =
        ((own == 1 && model.counted().isEmpty() ? 1 : 2L * own) + 2L * entries + newIndexes)
            * units(bytes, WRITE_UNIT_BYTES);
    for (Reference reference : model.counted()) {
      // A new count costs as much as the node's whole row, in each index too.
      long nodeBytes = bytesOf.applyAsLong(reference.node());
      reads += 2 * units(nodeBytes, READ_UNIT_BYTES);
      writes +=
          (2L + layout.type(reference.node()).main().indexes().size())
              * units(nodeBytes, WRITE_UNIT_BYTES);
    }
    return new BackfillUnits(values * reads, values * writes);
  }

  public BackfillUnits plus(BackfillUnits other) {
    return new BackfillUnits(reads + other.reads, writes + other.writes);
  }

  private static long units(long bytes, int unit) {
    return Math.max(1, (bytes + unit - 1) / unit);
  }
}
