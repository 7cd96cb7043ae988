package dev.dynaloom.runtime.internal.migrate;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.TableScan;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.write.Commit;
import dev.dynaloom.runtime.internal.write.RowEdit;
import dev.dynaloom.runtime.internal.write.RowWrite;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Takes edges that are no longer enforced out of their nodes' counts, which would block deletes.
 */
final class RetiredCounters {
  private final Session session;
  private final List<String> prefixes;

  RetiredCounters(Session session, Set<String> changedTypes) {
    this.session = session;
    this.prefixes =
        changedTypes.stream()
            .filter(
                type ->
                    session.layout().type(type).references().stream()
                        .anyMatch(end -> end.counter() == null))
            .map(type -> Bookkeeping.COUNTER_PREFIX + type + ".")
            .toList();
  }

  Op<?> removeFrom(TableScan.Page page) {
    List<RowKey> nodes =
        page.rows().stream()
            .filter(row -> !in(row).isEmpty())
            .map(session.schema()::keyOf)
            .toList();
    return Op.<RowKey, Op.Nothing>each(nodes, session.options().parallelism(), this::remove);
  }

  private Op<Op.Nothing> remove(RowKey key) {
    RowEdit removal =
        (known, writes) -> {
          Map<String, AttributeValue> node = Objects.requireNonNullElse(known.get(key), Map.of());
          List<String> counters = in(node);
          if (!counters.isEmpty()) {
            RowWrite row = writes.row(key, key::toString);
            counters.forEach(
                counter ->
                    row.change(new Change.Assign(counter, null))
                        .require(Expr.is(counter, node.get(counter))));
            row.change(
                new Change.Add(
                    Bookkeeping.EDGES,
                    -counters.stream()
                        .mapToLong(counter -> AttributeValues.count(node, counter))
                        .sum()));
          }
        };
    return new Commit(session, MigrationPlanner.NAME)
        .add(RowEdit.reading(List.of(key), removal))
        .run();
  }

  /** A counter is named after its type, and then after its end unless the edge is symmetric. */
  private List<String> in(Map<String, AttributeValue> row) {
    return row.keySet().stream()
        .filter(name -> prefixes.stream().anyMatch((name + ".")::startsWith))
        .toList();
  }
}
