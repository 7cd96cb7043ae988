package dev.dynaloom.tools.internal.report;

import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.processor.internal.plan.Access;
import dev.dynaloom.tools.internal.cost.Amounts;
import dev.dynaloom.tools.internal.cost.CallCost;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One access pattern.
 *
 * @param number its position, by which sample rows refer to it
 * @param place the index's name, or "table"
 * @param filter null if there is none
 * @param example a call that finds sample rows, or null if none does
 */
public record PatternEntry(
    int number,
    String name,
    String question,
    CodeSpan call,
    String request,
    String place,
    CodeSpan keyCondition,
    @Nullable CodeSpan filter,
    String consistency,
    String requests,
    String units,
    String items,
    String reason,
    List<String> proved,
    @Nullable Example example) {

  static List<PatternEntry> all(DesignUnderLoad design, Estimate estimate) {
    List<PatternEntry> entries = new ArrayList<>();
    for (CallCost cost :
        estimate.calls().stream().sorted(Comparator.comparing(PatternEntry::rank)).toList()) {
      Access access = cost.operation().access();
      if (access != null) {
        entries.add(of(design, cost, access, entries.size()));
      }
    }
    return entries;
  }

  /** The condition's tests, to set one on a line. */
  public List<String> terms() {
    return List.of(keyCondition.text().split(" (?=AND )", -1));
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

  private static PatternEntry of(DesignUnderLoad design, CallCost cost, Access access, int number) {
    ApiOperation operation = cost.operation();
    KeyConditions conditions = new KeyConditions(design, operation);
    String filter = conditions.filter();
    return new PatternEntry(
        number,
        operation.name(),
        new Questions(design, operation).of(access),
        new CodeSpan(operation.call()),
        cost.request(),
        requireNonNullElse(operation.index(), "table"),
        new CodeSpan(conditions.general()),
        filter == null ? null : new CodeSpan(filter),
        consistency(design, operation),
        Amounts.number((double) cost.requests()),
        Amounts.number(cost.readUnits()),
        Amounts.counted(Math.ceil(cost.items()), "item"),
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
