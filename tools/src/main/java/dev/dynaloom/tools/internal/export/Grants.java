package dev.dynaloom.tools.internal.export;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowLayout.Role;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.layout.Tenants;
import dev.dynaloom.internal.layout.TypeLayout;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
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

  Grant of(Placement key, String action) {
    return Grant.onTable(action, Grant.prefixOf(layout, key.partition()));
  }

  void on(Placement key, String... actions) {
    Arrays.stream(actions).forEach(action -> add(of(key, action)));
  }

  void optionally(Placement key, String action) {
    add(of(key, action).optional());
  }

  void onMain(TypeLayout type, String... actions) {
    on(type.main().key(), actions);
  }

  /** On the main rows of the nodes or parents that these refer to. */
  void onNodes(List<Reference> references, String action) {
    references.forEach(reference -> on(keyOf(reference), action));
  }

  Placement keyOf(Reference reference) {
    return layout.type(reference.node()).main().key();
  }

  void onRows(TypeLayout type, String action, Role... roles) {
    Arrays.stream(roles)
        .flatMap(role -> type.rows(role).stream())
        .forEach(row -> on(row.key(), action));
  }

  void on(SystemRow kind, String... actions) {
    withPrefix(kind.prefix(layout.primary()), actions);
  }

  /** The rows of that kind that go with a tenant; none if the table has no tenants. */
  void onTenants(SystemRow kind, String... actions) {
    Tenants.templates(layout).stream()
        .limit(1)
        .forEach(
            tenant ->
                withPrefix(
                    Grant.prefixOf(layout, List.of(tenant)) + kind.prefix(layout.primary()),
                    actions));
  }

  void anywhere(String... actions) {
    withPrefix("", actions);
  }

  /** On its own keys, and on the older ones that answer until those are complete. */
  void query(PatternLayout pattern) {
    String prefix = Grant.prefixOf(layout, pattern.partition());
    add(
        pattern.index() == null
            ? Grant.onTable(QUERY, prefix)
            : Grant.onIndex(QUERY, pattern.index(), prefix));
    if (pattern.fetches()) {
      onMain(layout.ownerOf(pattern.kinds().get(0)), GET, BATCH_GET);
    }
    pattern.standIns().forEach(this::query);
    awaitBackfillIf(!pattern.standIns().isEmpty());
  }

  /** Finding a node's edges, and reading their main rows. */
  void list(Relation at) {
    if (at.reference().listing() != null) {
      query(at.reference().listingIn(layout));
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
