package dev.dynaloom.runtime.internal.read;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.List;
import java.util.Objects;

/** Reads the rows that name a table's predicates. */
public final class PredicateCatalogue {
  private PredicateCatalogue() {}

  /** Each row has a partition to itself, so it asks for those that this code knows. */
  public static Op<List<String>> list(Session session) {
    List<RowKey> keys =
        session.layout().catalogue().stream()
            .map(row -> new RowKey(row.partitionKey(), row.sortKey()))
            .toList();
    return RowReads.consistent(session, "predicates", keys)
        .map(
            rows ->
                keys.stream()
                    .filter(rows::containsKey)
                    .map(
                        key ->
                            SdkForm.INSTANCE
                                .values(Objects.requireNonNull(rows.get(key)))
                                .text(Bookkeeping.PREDICATE))
                    .filter(Objects::nonNull)
                    .toList());
  }
}
