package dev.dynaloom.tools.internal.report;

import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.processor.internal.plan.Access;
import dev.dynaloom.tools.internal.cost.Amounts;
import dev.dynaloom.tools.internal.cost.Assumed;
import dev.dynaloom.tools.internal.cost.CallCost;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.sample.SampleRow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One access pattern.
 *
 * @param index null for the table
 * @param then the key of a second request, or null if there is none
 * @param filter null if there is none
 * @param assumed words for what the workload leaves open about its items, or empty
 * @param example a call that finds sample rows, or null if none does
 */
public record PatternEntry(
    String name,
    String question,
    CodeSpan call,
    String request,
    @Nullable String index,
    CodeSpan keyCondition,
    @Nullable CodeSpan then,
    @Nullable CodeSpan filter,
    String consistency,
    String requests,
    String units,
    String items,
    String assumed,
    String reason,
    List<String> proved,
    @Nullable Example example) {

  static List<PatternEntry> all(DesignUnderLoad design, Estimate estimate) {
    List<PatternEntry> entries = new ArrayList<>();
    Assumed assumed = new Assumed(design, estimate);
    Map<IndexLayout, List<SampleRow>> samples = new HashMap<>();
    for (CallCost cost :
        estimate.calls().stream().sorted(Comparator.comparing(PatternEntry::rank)).toList()) {
      Access access = cost.operation().access();
      if (access != null) {
        List<SampleRow> rows =
            samples.computeIfAbsent(
                design.layout().index(cost.operation().index()),
                index -> RowsSection.rowsOf(design, index));
        entries.add(of(design, cost, access, assumed.items(cost), rows));
      }
    }
    return entries;
  }

  public String place() {
    return requireNonNullElse(index, "table");
  }

  /** What the user asked for says most about a design, and a get by id least. */
  private static int rank(CallCost cost) {
    Access access = cost.operation().access();
    return switch (access == null ? Access.Kind.GET : access.kind()) {
      case COLLECTION, PATTERN, GROUPS -> 0;
      case GET -> 2;
      default -> 1;
    };
  }

  private static PatternEntry of(
      DesignUnderLoad design, CallCost cost, Access access, boolean assumed, List<SampleRow> rows) {
    ApiOperation operation = cost.operation();
    KeyConditions conditions = new KeyConditions(design, operation, rows);
    String filter = conditions.filter();
    return new PatternEntry(
        operation.name(),
        new Questions(design, operation).of(access),
        new CodeSpan(operation.call()),
        cost.request(),
        operation.index(),
        new CodeSpan(conditions.general()),
        conditions.then(),
        filter == null ? null : new CodeSpan(filter),
        consistency(design, operation),
        Amounts.number((double) cost.requests()),
        Amounts.number(cost.readUnits()),
        Amounts.counted(Math.ceil(cost.items()), "item"),
        !assumed
            ? ""
            : operation.kind() == ApiOperation.Kind.SCAN ? "some counts assumed" : "assumed",
        access.reason(),
        access.proved(),
        conditions.example());
  }

  private static String consistency(DesignUnderLoad design, ApiOperation operation) {
    if (!operation.canBeConsistent()) {
      return "eventual";
    }
    return operation.isAlwaysConsistent() || design.workload().calls(operation.name()).consistent()
        ? "strong"
        : "strong on request";
  }
}
