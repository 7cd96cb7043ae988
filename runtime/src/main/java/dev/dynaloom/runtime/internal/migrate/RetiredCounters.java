package dev.dynaloom.runtime.internal.migrate;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.TypeLayout;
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
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Takes edges that are no longer enforced, and references that are gone, out of their nodes'
 * counts, which would block deletes.
 */
final class RetiredCounters {
  private final Session session;
  private final Set<String> retired;

  RetiredCounters(Session session, Set<String> changedTypes) {
    this.session = session;
    this.retired =
        changedTypes.stream()
            .map(session.layout()::type)
            .flatMap(RetiredCounters::countersOf)
            .collect(Collectors.toSet());
  }

  /**
   * A counter is named after its type, and then after its end or field unless the edge is
   * symmetric.
   */
  private static Stream<String> countersOf(TypeLayout type) {
    String own = Bookkeeping.COUNTER_PREFIX + type.name();
    Stream<String> ofEnds =
        type.ends().stream()
            .filter(end -> !end.isCounted())
            .map(end -> own + "." + end.side().name().toLowerCase(Locale.ROOT));
    Stream<String> ofParents =
        type.retired().stream()
            .filter(attribute -> attribute.startsWith(Bookkeeping.RECEIPT_PREFIX))
            .map(receipt -> own + "." + receipt.substring(Bookkeeping.RECEIPT_PREFIX.length()));
    boolean unenforced = type.ends().stream().anyMatch(end -> !end.isCounted());
    return Stream.concat(
        Stream.concat(ofEnds, ofParents), unenforced ? Stream.of(own) : Stream.of());
  }

  Op<?> removeFrom(TableScan.Page page) {
    List<RowKey> nodes =
        page.rows().stream()
            .filter(row -> !retiredIn(row).isEmpty())
            .map(session.schema()::keyOf)
            .toList();
    return Op.<RowKey, Op.Nothing>each(nodes, session.options().parallelism(), this::remove);
  }

  private Op<Op.Nothing> remove(RowKey key) {
    RowEdit removal =
        (known, writes) -> {
          Map<String, AttributeValue> node = Objects.requireNonNullElse(known.get(key), Map.of());
          List<String> counters = retiredIn(node);
          if (!counters.isEmpty()) {
            RowWrite row = writes.row(key, key::toString);
            counters.forEach(
                counter ->
                    row.change(new Change.Assign(counter, null))
                        .require(Expr.is(counter, node.get(counter))));
            counters.stream()
                .flatMap(counter -> Bookkeeping.companionsOf(counter).stream())
                .filter(node::containsKey)
                .forEach(companion -> row.change(new Change.Assign(companion, null)));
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

  private List<String> retiredIn(Map<String, AttributeValue> row) {
    return retired.stream().filter(row::containsKey).sorted().toList();
  }
}
