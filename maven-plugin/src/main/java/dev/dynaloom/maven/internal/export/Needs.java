package dev.dynaloom.maven.internal.export;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.EdgeLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.RowLayout.Role;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.maven.internal.operation.Edges;
import dev.dynaloom.maven.internal.operation.Operation;
import dev.dynaloom.maven.internal.operation.WriteRules;
import dev.dynaloom.maven.internal.workload.Workload;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The requests that an operation can send, those after a lost answer or a race included. DynamoDB
 * authorises a transaction action by action, so transactions need no grant of their own.
 */
final class Needs {
  private static final String GET = "GetItem";
  private static final String BATCH_GET = "BatchGetItem";
  private static final String PUT = "PutItem";
  private static final String UPDATE = "UpdateItem";
  private static final String DELETE = "DeleteItem";
  private static final String CHECK = "ConditionCheckItem";

  private final Layout layout;
  private final Set<Grant> grants = new LinkedHashSet<>();

  private Needs(Layout layout) {
    this.layout = layout;
  }

  static Set<Grant> of(Layout layout, Operation operation, Workload.Role role) {
    Needs needs = new Needs(layout);
    needs.add(operation, role);
    return needs.grants;
  }

  private void add(Operation operation, Workload.Role role) {
    TypeLayout type = layout.type(operation.type());
    switch (operation.kind()) {
      case GET -> get(type, requireNonNullElse(operation.row(), type.main()));
      case GET_ALL -> onMain(type, BATCH_GET);
      case GET_BY_UNIQUE -> getByUnique(type, requireNonNull(operation.row()));
      case GET_AGGREGATE -> getAggregate(requireNonNull(operation.aggregate()));
      case QUERY -> query(requireNonNull(operation.pattern()));
      case SCAN -> anywhere("Scan");
      case CREATE -> create(type);
      case PUT -> put(type);
      case UPDATE, UPDATE_IN_STEPS -> update(type);
      case DELETE -> deleteOneOrMany(type);
      case CHECK -> check(type);
      case DELETE_WITH_EDGES -> deleteWithEdges(type);
      case DRAFTS -> drafts(type);
      case TRANSACTION -> transaction(role);
      case STREAM -> stream();
      case ADMINISTER -> administer();
    }
  }

  private void get(TypeLayout type, RowLayout row) {
    on(row.key(), GET);
    // Edge counts are read with a get.
    awaitCounts(type);
  }

  private void getAggregate(AggregateLayout aggregate) {
    on(aggregate.key(), GET);
    if (aggregate.since() > 0) {
      internal("_backfill", GET);
    }
  }

  private void awaitCounts(TypeLayout node) {
    if (Edges.at(layout, node.name()).stream()
        .anyMatch(at -> requireNonNull(at.edge().edge()).countedSince() > 0)) {
      internal("_backfill", GET);
    }
  }

  private void getByUnique(TypeLayout type, RowLayout guard) {
    on(guard.key(), GET);
    onMain(type, GET);
    if (guard.since() > 0) {
      internal("_backfill", GET);
    }
  }

  private void query(PatternLayout pattern) {
    grants.add(
        pattern.index() == null
            ? Grant.onTable("Query", Grant.prefixOf(pattern.partition()))
            : Grant.onIndex("Query", pattern.index()));
    if (!pattern.since().isEmpty()) {
      internal("_backfill", GET);
    }
  }

  private void create(TypeLayout type) {
    insert(type);
    List<EdgeLayout.End> copied = WriteRules.copiedEnds(type);
    for (EdgeLayout.End end : copied) {
      TypeLayout node = layout.type(end.node());
      if (copied.size() > 1) {
        onMain(node, BATCH_GET);
      }
      // Both ends may be one node.
      if (copied.stream().allMatch(other -> other.node().equals(end.node()))) {
        onMain(node, GET);
      }
    }
  }

  private void insert(TypeLayout type) {
    onRows(type, PUT, Role.values());
    onRows(type, "Query", Role.HISTORY);
    count(type);
    if (type.ttl() != null) {
      // An expired row may still be there, and is then changed into the new one.
      onMain(type, UPDATE);
      onRows(type, DELETE, Role.GUARD, Role.LOOKUP);
    }
  }

  private void put(TypeLayout type) {
    readWithNodes(type);
    change(type);
    if (type.version() != null
        || WriteRules.readsFirst(layout, type, Operation.Kind.PUT, List.of())) {
      insert(type);
    }
    WriteRules.copiedEnds(type).forEach(end -> onMain(layout.type(end.node()), CHECK));
    if (!WriteRules.countedEnds(type).isEmpty()) {
      // putAll takes several links at a time.
      onMain(type, BATCH_GET);
    }
  }

  private void update(TypeLayout type) {
    onMain(type, GET);
    change(type);
  }

  private void change(TypeLayout type) {
    rewrite(type);
    for (Edges.End copier : WriteRules.copiers(layout, type, type.attributes())) {
      list(copier);
      rewrite(copier.edge());
      onMain(type, BATCH_GET);
    }
  }

  private void rewrite(TypeLayout type) {
    onMain(type, UPDATE);
    onRows(type, PUT, Role.MIRROR, Role.GUARD, Role.LOOKUP, Role.HISTORY);
    onRows(type, DELETE, Role.GUARD, Role.LOOKUP);
    if (type.edge() != null && type.edge().isSymmetric()) {
      onMain(type, PUT);
    }
  }

  /** Enforced links are removed several to a transaction, which checks those that are absent. */
  private void deleteOneOrMany(TypeLayout type) {
    delete(type);
    if (!WriteRules.countedEnds(type).isEmpty()) {
      onMain(type, CHECK);
      if (WriteRules.readsFirst(layout, type, Operation.Kind.DELETE, List.of())) {
        onMain(type, BATCH_GET);
      }
    }
  }

  private void delete(TypeLayout type) {
    // A plain delete whose answer is lost looks at the row. A transaction is sent again instead.
    boolean plain = WriteRules.countedEnds(type).isEmpty() && type.rows().size() == 1;
    if (plain || WriteRules.readsFirst(layout, type, Operation.Kind.DELETE, List.of())) {
      readWithNodes(type);
    }
    // A refused unlink reads whichever of the edge and the nodes that it copies it has not seen.
    for (EdgeLayout.End end : WriteRules.copiedEnds(type)) {
      onMain(type, GET, BATCH_GET);
      onMain(layout.type(end.node()), GET, BATCH_GET);
    }
    onRows(type, DELETE, Role.MAIN, Role.MIRROR, Role.GUARD, Role.LOOKUP);
    onRows(type, PUT, Role.HISTORY);
    onRows(type, "Query", Role.HISTORY);
    count(type);
  }

  /** An edge is read in one batch with the nodes that it copies from. */
  private void readWithNodes(TypeLayout type) {
    List<EdgeLayout.End> copied = WriteRules.copiedEnds(type);
    onMain(type, copied.isEmpty() ? GET : BATCH_GET);
    copied.forEach(end -> onMain(layout.type(end.node()), BATCH_GET));
  }

  private void count(TypeLayout edge) {
    WriteRules.countedEnds(edge).forEach(end -> onMain(layout.type(end.node()), UPDATE));
  }

  private void check(TypeLayout type) {
    onMain(type, CHECK);
    if (type.ttl() != null || !type.keyOnly().isEmpty()) {
      onMain(type, GET);
    }
  }

  private void deleteWithEdges(TypeLayout node) {
    awaitCounts(node);
    onMain(node, UPDATE);
    delete(node);
    for (Edges.End at : Edges.at(layout, node.name())) {
      if (at.isCounted()) {
        list(at);
        delete(at.edge());
      }
    }
  }

  private void drafts(TypeLayout type) {
    put(type);
    onMain(type, BATCH_GET);
    for (String action : List.of(GET, BATCH_GET, DELETE)) {
      onRows(type, action, Role.HISTORY);
    }
  }

  /** What several writes in one transaction read in one batch, and its idempotency token. */
  private void transaction(Workload.Role role) {
    role.operations().stream()
        .filter(each -> each.kind() != Operation.Kind.TRANSACTION && !each.kind().isRead())
        .flatMap(write -> of(layout, write, role).stream())
        .filter(grant -> grant.action().equals(GET))
        .forEach(grant -> grants.add(Grant.onTable(BATCH_GET, grant.prefix())));
    internal("_token", GET, PUT);
  }

  private void stream() {
    anywhere("DescribeTable");
    for (String action : List.of("DescribeStream", "GetShardIterator", "GetRecords")) {
      grants.add(new Grant(action, Grant.STREAM, ""));
    }
    internal("_checkpoint", GET, PUT, DELETE);
    for (AggregateLayout aggregate : layout.aggregates()) {
      on(aggregate.key(), GET, BATCH_GET, PUT, DELETE);
      internal("_counted", GET, BATCH_GET, PUT);
    }
  }

  /** Creating, verifying, migrating, auditing and repairing. */
  private void administer() {
    anywhere("CreateTable", "DescribeTable", "UpdateTable", "DescribeTimeToLive", "Scan", "Query");
    anywhere(GET, BATCH_GET, PUT, UPDATE, DELETE, CHECK);
    if (layout.ttlAttribute() != null) {
      anywhere("UpdateTimeToLive");
    }
    layout.types().stream()
        .flatMap(type -> Edges.at(layout, type.name()).stream())
        .forEach(this::list);
  }

  private void list(Edges.End at) {
    if (at.end().listing() != null) {
      query(layout.pattern(at.end().listing()).withSince(Map.of()));
      onMain(at.edge(), GET, BATCH_GET);
    }
  }

  private void onRows(TypeLayout type, String action, Role... roles) {
    Arrays.stream(roles)
        .flatMap(role -> type.rows(role).stream())
        .forEach(r -> on(r.key(), action));
  }

  private void onMain(TypeLayout type, String... actions) {
    on(type.main().key(), actions);
  }

  private void on(Placement key, String... actions) {
    withPrefix(Grant.prefixOf(key.partition()), actions);
  }

  /** The runtime's own rows. Under a numeric partition key they have no prefix. */
  private void internal(String kind, String... actions) {
    boolean text = layout.primary().partition().get(0).type() == AttributeType.S;
    withPrefix(text ? kind + "#" : "", actions);
  }

  private void anywhere(String... actions) {
    withPrefix("", actions);
  }

  private void withPrefix(String prefix, String... actions) {
    Arrays.stream(actions).forEach(action -> grants.add(Grant.onTable(action, prefix)));
  }
}
