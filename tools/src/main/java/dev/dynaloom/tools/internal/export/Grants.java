package dev.dynaloom.tools.internal.export;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowLayout.Role;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.layout.TypeLayout;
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

  void on(SystemRow kind, String... actions) {
    withPrefix(kind.prefix(layout.primary()), actions);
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
  void list(Relation at) {
    if (at.reference().listing() != null) {
      query(layout.pattern(at.reference().listing()));
      onMain(at.child(), GET, BATCH_GET);
    }
  }

  /** A listing that comes up short may be one that is not complete yet. */
  void awaitListing(Relation at) {
    String listing = at.reference().listing();
    awaitBackfillIf(listing != null && !layout.pattern(listing).since().isEmpty());
  }

  void awaitBackfillIf(boolean addedToStoredRows) {
    if (addedToStoredRows) {
      on(SystemRow.BACKFILL, GET);
    }
  }

  void awaitCounts(TypeLayout node) {
    awaitBackfillIf(
        layout.relationsTo(node).stream().anyMatch(at -> at.reference().countedSince() > 0));
  }

  private void withPrefix(String prefix, String... actions) {
    Arrays.stream(actions).forEach(action -> add(Grant.onTable(action, prefix)));
  }
}
