package dev.dynaloom.tools.internal.export;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout.Role;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.tools.internal.operation.Edges;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;

/** Collects the grants of one operation. */
final class Grants {
  static final String GET = "GetItem";
  static final String BATCH_GET = "BatchGetItem";
  static final String QUERY = "Query";
  static final String PUT = "PutItem";
  static final String UPDATE = "UpdateItem";
  static final String DELETE = "DeleteItem";
  static final String CHECK = "ConditionCheckItem";

  private final Layout layout;
  private final Set<Grant> all = new LinkedHashSet<>();

  Grants(Layout layout) {
    this.layout = layout;
  }

  Set<Grant> all() {
    return all;
  }

  void add(Grant grant) {
    all.add(grant);
  }

  void on(Placement key, String... actions) {
    withPrefix(Grant.prefixOf(key.partition()), actions);
  }

  void optionally(Placement key, String action) {
    add(Grant.on(key, action).optional());
  }

  void onMain(TypeLayout type, String... actions) {
    on(type.main().key(), actions);
  }

  void onRows(TypeLayout type, String action, Role... roles) {
    Arrays.stream(roles)
        .flatMap(role -> type.rows(role).stream())
        .forEach(row -> on(row.key(), action));
  }

  void internal(String kind, String... actions) {
    withPrefix(prefixOfInternal(kind), actions);
  }

  /** The runtime's own rows. Under a numeric partition key they have no prefix. */
  String prefixOfInternal(String kind) {
    return layout.primary().partition().get(0).type() == AttributeType.S ? kind + "#" : "";
  }

  void anywhere(String... actions) {
    withPrefix("", actions);
  }

  void query(PatternLayout pattern) {
    // A local index has the table's partition keys.
    boolean global = layout.index(pattern.index()).kind() == IndexLayout.Kind.GLOBAL;
    String prefix = global ? "" : Grant.prefixOf(pattern.partition());
    add(
        pattern.index() == null
            ? Grant.onTable(QUERY, prefix)
            : Grant.onIndex(QUERY, pattern.index(), prefix));
  }

  /** Finding a node's edges, and reading their main rows. */
  void list(Edges.End at) {
    if (at.end().listing() != null) {
      query(layout.pattern(at.end().listing()));
      onMain(at.edge(), GET, BATCH_GET);
    }
  }

  void awaitBackfillIf(boolean addedToStoredRows) {
    if (addedToStoredRows) {
      internal("_backfill", GET);
    }
  }

  void awaitCounts(TypeLayout node) {
    awaitBackfillIf(
        Edges.at(layout, node.name()).stream()
            .anyMatch(at -> requireNonNull(at.edge().edge()).countedSince() > 0));
  }

  private void withPrefix(String prefix, String... actions) {
    Arrays.stream(actions).forEach(action -> add(Grant.onTable(action, prefix)));
  }
}
