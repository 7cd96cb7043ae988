package dev.dynaloom.tools.internal.export;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.layout.Tenants;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.tools.internal.cost.WorkloadChecks;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.workload.Workload;
import dev.dynaloom.tools.internal.workload.WorkloadProblem;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** How an operation reaches beyond one tenant's partitions. */
public enum Crossing {
  SCANS("Scans the rows of all tenants"),
  WHOLE_TABLE("Works on the whole table"),
  READS("Reads tenants' rows in a partition that is no one tenant's"),
  WRITES_SHARED("Writes a row in a partition that is no one tenant's"),
  WRITES_TENANTS("Changes a shared value together with rows of any tenant");

  private final String words;

  Crossing(String words) {
    this.words = words;
  }

  public String words() {
    return words;
  }

  /** Returns null if it keeps to one tenant, and also if it concerns shared rows alone. */
  public static @Nullable Crossing of(DesignUnderLoad design, ApiOperation operation) {
    if (operation.kind() == ApiOperation.Kind.SCAN) {
      return SCANS;
    }
    if (operation.kind() == ApiOperation.Kind.STREAM
        || operation.kind() == ApiOperation.Kind.ADMINISTER) {
      return WHOLE_TABLE;
    }
    List<TypeLayout> types = design.typesOf(operation);
    if (types.stream().allMatch(type -> type.tenant() == null)) {
      return types.stream()
              .flatMap(type -> design.layout().relationsTo(type).stream())
              .anyMatch(
                  at -> at.child().tenant() != null && changes(operation.kind(), at.reference()))
          ? WRITES_TENANTS
          : null;
    }
    List<Grant> outside =
        grantsOf(design, operation).stream().filter(grant -> !grant.isOfTenant()).toList();
    if (outside.stream().anyMatch(Grant::writes)) {
      return WRITES_SHARED;
    }
    boolean onlyReads = operation.kind().isRead() || operation.kind() == ApiOperation.Kind.CHECK;
    return onlyReads && !outside.isEmpty() ? READS : null;
  }

  /** Reports what a role of one tenant may not do, and what it could see of other tenants. */
  static void check(DesignUnderLoad design, Workload.Role role, Diagnostics diagnostics) {
    for (ApiOperation operation : role.operations()) {
      List<Grant> shared =
          grantsOf(design, operation).stream().filter(grant -> !grant.isOfTenant()).toList();
      Crossing crossing = of(design, operation);
      String obstacle =
          crossing != null
              ? crossing.words
              : shared.stream().anyMatch(Grant::writes)
                  ? WRITES_SHARED.words
                  : shared.stream().anyMatch(grant -> grant.prefix().isEmpty())
                      ? "Reads keys that begin with no fixed text, so they could be any tenant's"
                      : null;
      Set<String> exposed = new TreeSet<>();
      shared.forEach(grant -> exposed.addAll(tenantsTypesUnder(design.layout(), grant)));
      if (obstacle != null) {
        diagnostics.report(
            WorkloadProblem.ROLE_CROSSES_TENANTS,
            role.location(),
            role.name(),
            operation.name(),
            obstacle);
      } else if (!exposed.isEmpty()) {
        diagnostics.report(
            WorkloadProblem.ROLE_SEES_TENANTS,
            WorkloadChecks.at(role.location(), operation.location()),
            role.name(),
            operation.name(),
            String.join(" and ", exposed));
      }
    }
  }

  /** Whether such a call on a node can change the values that refer to it. */
  private static boolean changes(ApiOperation.Kind call, Reference reference) {
    return switch (call) {
      case DELETE_WITH_EDGES -> reference.isEnd();
      case PUT, PUT_IF, UPDATE, UPSERT, UPDATE_IN_STEPS, DRAFTS -> reference.hasCopies();
      default -> false;
    };
  }

  private static List<String> tenantsTypesUnder(Layout layout, Grant grant) {
    return layout.types().stream()
        .filter(
            type ->
                type.rows().stream()
                    .flatMap(row -> row.placements().stream())
                    .filter(
                        keys ->
                            Tenants.crosses(type, keys)
                                && Objects.equals(keys.index(), grant.index()))
                    .anyMatch(keys -> grant.overlaps(Grant.prefixOf(layout, keys.partition()))))
        .map(TypeLayout::name)
        .toList();
  }

  /** Without the record of backfills, which every role may read. */
  private static List<Grant> grantsOf(DesignUnderLoad design, ApiOperation operation) {
    Grant backfills =
        Grant.onTable(Grants.GET, SystemRow.BACKFILL.prefix(design.layout().primary()));
    return Needs.of(design, operation, new Workload.Role("", List.of(), true, Location.NONE))
        .stream()
        .filter(grant -> !grant.equals(backfills))
        .toList();
  }
}
