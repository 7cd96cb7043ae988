package dev.dynaloom.runtime.internal.table;

import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.request.Api;
import dev.dynaloom.runtime.internal.schema.Session;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import software.amazon.awssdk.services.dynamodb.model.ResourceInUseException;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;

/** Creates the table, or finishes an earlier attempt to. */
public final class TableCreation {
  private static final String NAME = "createTable";
  private static final Duration PATIENCE = Duration.ofMinutes(10);

  private final Session session;
  private final LiveTable live;

  public TableCreation(Session session) {
    this.session = session;
    this.live = new LiveTable(session, NAME);
  }

  public Op<Op.Nothing> run() {
    return create()
        .then(
            created ->
                live.awaitActive(PATIENCE)
                    .then(
                        table -> {
                          if (!created) {
                            requireFit(table);
                          }
                          // A new table has no old rows to backfill.
                          List<String> complete =
                              created
                                  ? session.layout().types().stream().map(TypeLayout::name).toList()
                                  : List.of();
                          return session.backfills().complete(NAME, complete);
                        }))
        .then(done -> live.enableTtl())
        .then(done -> live.writeCatalogue());
  }

  /** Returns false if the table exists. */
  private Op<Boolean> create() {
    return session
        .requests()
        .send(NAME, Api.CREATE_TABLE, Definitions.createTable(session.layout(), session.table()))
        .then(
            response -> Op.done(true),
            failure -> {
              if (failure instanceof ResourceInUseException) {
                return Op.done(false);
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
