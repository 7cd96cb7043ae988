package dev.dynaloom.tools.internal.export;

import static dev.dynaloom.tools.internal.export.Grants.BATCH_GET;
import static dev.dynaloom.tools.internal.export.Grants.CHECK;
import static dev.dynaloom.tools.internal.export.Grants.DELETE;
import static dev.dynaloom.tools.internal.export.Grants.GET;
import static dev.dynaloom.tools.internal.export.Grants.PUT;
import static dev.dynaloom.tools.internal.export.Grants.QUERY;
import static dev.dynaloom.tools.internal.export.Grants.UPDATE;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.WriteModel;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The requests that an operation can send. */
final class Needs {
  private final DesignUnderLoad design;
  private final Layout layout;
  private final Grants grants;

  private Needs(DesignUnderLoad design) {
    this.design = design;
    this.layout = design.layout();
    this.grants = new Grants(layout);
  }

  static Set<Grant> of(DesignUnderLoad design, ApiOperation operation, Workload.Role role) {
    Needs needs = new Needs(design);
    needs.add(operation, role);
    return needs.grants.all();
  }

  private void add(ApiOperation operation, Workload.Role role) {
    TypeLayout type = layout.type(operation.type());
    WriteNeeds writes = new WriteNeeds(design, grants);
    DeleteNeeds deletes = new DeleteNeeds(design, grants);
    switch (operation.kind()) {
      case GET -> get(type, operation);
      case GET_ALL -> grants.onMain(type, BATCH_GET);
      case GET_BY_UNIQUE -> getByUnique(type, requireNonNull(operation.row()));
      case GET_AGGREGATE -> getAggregate(requireNonNull(operation.aggregate()));
      case LIST_PREDICATES -> predicates();
      case QUERY -> query(type, requireNonNull(operation.pattern()));
      case SCAN -> grants.anywhere("Scan");
      case CREATE -> writes.create(type);
      case PUT, PUT_IF -> writes.put(type);
      case UPSERT -> writes.upsert(type);
      case GET_AND_DELETE -> deletes.getAndDelete(type);
      case UPDATE -> writes.update(type);
      case UPDATE_IN_STEPS -> writes.updateInSteps(type);
      case DELETE -> deletes.delete(type);
      case CHECK -> writes.check(type);
      case DELETE_WITH_EDGES -> deletes.deleteWithEdges(type);
      case DRAFTS -> writes.drafts(type);
      case TRANSACTION -> transaction(role);
      case STREAM -> stream(writes);
      case ADMINISTER -> administer();
    }
    // A total that was added to stored children is shown only once they are all in it.
    grants.awaitBackfillIf(
        operation.aggregate() == null
            && design.typesOf(operation).stream()
                .anyMatch(each -> !new WriteModel(layout, each).lateTotals().isEmpty()));
  }

  private void predicates() {
    layout
        .catalogue()
        .forEach(
            row ->
                grants.add(
                    Grant.onTable(
                        layout.catalogue().size() == 1 ? GET : BATCH_GET, row.partitionKey())));
  }

  private void get(TypeLayout type, ApiOperation operation) {
    grants.on(requireNonNullElse(operation.row(), type.main()).key(), GET);
    boolean readsEdgeCounts = operation.access() == null && operation.row() == null;
    if (readsEdgeCounts) {
      grants.awaitCounts(type);
    }
  }

  private void getAggregate(AggregateLayout aggregate) {
    grants.on(aggregate.key(), GET);
    grants.awaitBackfillIf(aggregate.since() > 0);
  }

  private void getByUnique(TypeLayout type, RowLayout guard) {
    grants.on(guard.key(), GET);
    grants.onMain(type, GET);
    grants.awaitBackfillIf(guard.since() > 0);
  }

  private void query(TypeLayout type, PatternLayout pattern) {
    grants.query(pattern);
    // Only the value itself shows that a later version has expired and gone.
    if (type.ttl() != null
        && type.rows(RowLayout.Role.HISTORY).stream()
            .anyMatch(row -> pattern.kinds().contains(row.kind()))) {
      grants.onMain(type, GET);
    }
    grants.awaitBackfillIf(!pattern.since().isEmpty());
  }

  /** What the role's writes need when they go together, and an idempotency token. */
  private void transaction(Workload.Role role) {
    grants.onTenants(SystemRow.TOKEN, GET, PUT);
    if (!role.tenant()) {
      grants.on(SystemRow.TOKEN, GET, PUT);
    }
    List<Grant> tokens = List.copyOf(grants.all());
    List<Grant> alone = new ArrayList<>();
    for (ApiOperation action : role.operations()) {
      if (action.kind().isAction()) {
        alone.addAll(of(design, action, role));
      }
      if (action.kind() == ApiOperation.Kind.DELETE
          || action.kind() == ApiOperation.Kind.GET_AND_DELETE) {
        // For a value that is absent.
        grants.onMain(layout.type(action.type()), CHECK);
      }
    }
    // What they read comes in one batch, and after a lost race so does any row that they write.
    if (alone.stream().anyMatch(grant -> grant.action().matches(GET + "|" + BATCH_GET))) {
      for (Grant grant : alone.stream().filter(each -> each.resource().isEmpty()).toList()) {
        Grant batch = Grant.onTable(BATCH_GET, grant.prefix());
        grants.add(grant.essential() && grant.action().equals(GET) ? batch : batch.optional());
      }
      tokens.forEach(token -> grants.add(Grant.onTable(BATCH_GET, token.prefix()).optional()));
    }
  }

  private void stream(WriteNeeds writes) {
    grants.anywhere("DescribeTable");
    for (String action : List.of("DescribeStream", "GetShardIterator", "GetRecords")) {
      grants.add(Grant.onStream(action));
    }
    grants.on(SystemRow.CHECKPOINT, GET, PUT, DELETE);
    for (AggregateLayout aggregate : layout.aggregates()) {
      grants.on(aggregate.key(), GET, BATCH_GET, PUT, DELETE);
      if (layout.type(aggregate.source()).tenant() == null) {
        grants.on(SystemRow.RECEIPT, GET, BATCH_GET, PUT);
      } else {
        grants.onTenants(SystemRow.RECEIPT, GET, BATCH_GET, PUT);
      }
    }
    layout.types().forEach(writes::eventualCopies);
  }

  /** Creating, verifying, migrating, auditing, repairing, loading, purging and erasing. */
  private void administer() {
    grants.anywhere(
        "CreateTable", "DescribeTable", "UpdateTable", "DescribeTimeToLive", "Scan", QUERY);
    grants.anywhere(GET, BATCH_GET, PUT, UPDATE, DELETE, CHECK);
    if (layout.ttlAttribute() != null) {
      grants.anywhere("UpdateTimeToLive");
    }
    layout.types().stream()
        .flatMap(type -> layout.relationsTo(type).stream())
        .forEach(grants::list);
  }
}
