package dev.dynaloom.runtime.internal.table;

import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.MissingTableException;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.request.Api;
import dev.dynaloom.runtime.internal.request.Failures;
import dev.dynaloom.runtime.internal.schema.Session;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import software.amazon.awssdk.services.dynamodb.model.IndexStatus;
import software.amazon.awssdk.services.dynamodb.model.ResourceInUseException;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;
import software.amazon.awssdk.services.dynamodb.model.TableStatus;

/** Creates the table, or finishes an earlier attempt to. An instance runs once. */
public final class TableCreation {
  private static final String NAME = "createTable";
  private static final Duration PATIENCE = Duration.ofMinutes(10);
  private static final Duration PATIENCE_ONCE_ACTIVE = Duration.ofMinutes(2);

  private final Session session;
  private final LiveTable live;
  private boolean created;

  public TableCreation(Session session) {
    this.session = session;
    this.live = new LiveTable(session, NAME);
  }

  public Op<Op.Nothing> run() {
    return create()
        .then(
            sent ->
                live.poll(
                    Op.defer(this::look),
                    "or an index that this code uses is still not active",
                    PATIENCE))
        .then(
            table -> {
              if (!created) {
                requireFit(table);
              }
              return live.poll(
                  Op.defer(this::finish),
                  "is active, but still takes no requests",
                  PATIENCE_ONCE_ACTIVE);
            });
  }

  private Op<Op.Nothing> create() {
    return session
        .requests()
        .send(NAME, Api.CREATE_TABLE, Definitions.createTable(session.layout(), session.table()))
        .then(
            response -> {
              created = true;
              return Op.NOTHING;
            },
            failure -> {
              if (failure instanceof ResourceInUseException) {
                return Op.NOTHING;
              }
              throw failure;
            });
  }

  /** Gives the table once this code can use it. One that is being deleted is made anew after. */
  private Op<Optional<TableDescription>> look() {
    return live.describe()
        .then(
            table -> {
              // A table that has only just been created may not be found either; asking does no
              // harm.
              if (table.isEmpty() || table.get().tableStatus() == TableStatus.DELETING) {
                return create().map(sent -> Optional.<TableDescription>empty());
              }
              live.requireInService(table.get());
              return Op.done(table.filter(this::isBuilt));
            });
  }

  /** A table serves requests while it is updated, as when another release adds an index. */
  private boolean isBuilt(TableDescription table) {
    return table.tableStatus() != TableStatus.CREATING
        && session.layout().indexes().stream()
            .flatMap(index -> LiveTable.globalIndex(table, index).stream())
            .noneMatch(index -> index.indexStatus() == IndexStatus.CREATING);
  }

  /** Gives nothing while DynamoDB still answers that the active table is missing or busy. */
  private Op<Optional<Op.Nothing>> finish() {
    // A new table has no old rows to backfill.
    List<String> complete =
        created ? session.layout().types().stream().map(TypeLayout::name).toList() : List.of();
    // The read is there so that the caller's first request is not the one to find it missing.
    return RowReads.one(session, NAME, session.schema().keyOf(SystemRow.BACKFILL, NAME), true)
        // A role that creates tables need not be allowed to read them.
        .recover(Failures.ifDenied(Optional.empty()))
        .then(answered -> session.backfills().complete(NAME, complete))
        .then(done -> live.enableTtl())
        .then(done -> PredicateCatalogue.write(session, NAME))
        .then(
            done -> Op.done(Optional.of(done)),
            failure -> {
              if (failure instanceof MissingTableException
                  || failure instanceof ResourceInUseException) {
                return Op.done(Optional.<Op.Nothing>empty());
              }
              throw failure;
            });
  }

  private void requireFit(TableDescription table) {
    List<TableDifference> differences = TableComparison.ofStructure(session.layout(), table);
    if (!differences.isEmpty()) {
      throw new DynaloomException(
          differences.stream()
              .map(TableDifference::message)
              .collect(
                  Collectors.joining(
                      "\n  ",
                      "Table " + session.table() + " exists, but is not as this code needs it:\n  ",
                      "")));
    }
  }
}
