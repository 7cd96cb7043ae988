package dev.dynaloom.tools.internal.cost;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.internal.rows.WriteModel;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Says which figures of an estimate the workload did not give, so that a report can mark them. */
public final class Assumed {
  private final DesignUnderLoad design;
  private final Statistics statistics;
  private final Estimate estimate;

  public Assumed(DesignUnderLoad design, Estimate estimate) {
    this.design = design;
    this.statistics = estimate.statistics();
    this.estimate = estimate;
  }

  /** What the call's units rest on, as sentences; empty if the design alone decides them. */
  public String basis(CallCost call) {
    List<String> sentences = new ArrayList<>();
    if (!call.operation().kind().isRead()) {
      addForWrite(call, sentences);
    } else if (items(call)) {
      sentences.add(
          call.operation().kind() == ApiOperation.Kind.SCAN
              ? "Assumes "
                  + Amounts.number(Statistics.ASSUMED_COUNT)
                  + " items of each type without a count."
              : "Assumes " + Amounts.counted(Math.ceil(call.items()), "item") + ".");
    }
    return String.join(" ", sentences);
  }

  /** Whether the number of items that a read goes through is assumed. */
  public boolean items(CallCost read) {
    ApiOperation operation = read.operation();
    boolean given = design.workload().calls(operation.name()).items() != null;
    return switch (operation.kind()) {
      case SCAN -> !uncounted().isEmpty();
      case GET_ALL -> !given;
      case QUERY -> !given && !findsOneValue(operation, read);
      default -> false;
    };
  }

  /** The types that add nothing to storage, as the workload has no count for them. */
  public List<String> uncounted() {
    return design.layout().types().stream()
        .map(TypeLayout::name)
        .filter(type -> !statistics.isCounted(type))
        .toList();
  }

  /** Whether the load is taken to spread evenly over some field of the partition's key. */
  public boolean evenSpread(PartitionLoad load) {
    String shape = load.key().replaceAll("\\{[^}]*}", "*");
    return estimate.calls().stream()
        .filter(call -> call.operation().equals(load.heaviest()))
        .flatMap(call -> call.touches().stream())
        .filter(touch -> Placements.shape(touch.placement().partition()).equals(shape))
        .anyMatch(
            touch ->
                touch.placement().partition().stream()
                    .flatMap(template -> template.fields().stream())
                    .anyMatch(field -> statistics.spreadsEvenly(touch.type(), field)));
  }

  private boolean findsOneValue(ApiOperation query, CallCost read) {
    PatternLayout pattern = requireNonNull(query.pattern());
    return read.items() == 1
        && statistics.identifies(
            query.type(), ReadCosts.bound(pattern, read.touches().get(0).placement()));
  }

  private void addForWrite(CallCost call, List<String> sentences) {
    ApiOperation operation = call.operation();
    TypeLayout type = design.layout().type(operation.type());
    Workload.Calls calls = design.workload().calls(operation.name());
    Write write = WriteCosts.declared(design, operation);
    boolean writesMore = call.touches().stream().filter(Touch::isWrite).count() > 1;
    if (writesMore
        && !write.assigned().isEmpty()
        && calls.changes() == null
        && calls.adds().isEmpty()) {
      sentences.add("Assumes that every field changes.");
    }
    if (call.touches().stream().anyMatch(touch -> isWhollySparse(touch, type))) {
      sentences.add("Assumes that it is in each sparse index.");
    }
    WriteCosts.outdatedBy(new WriteModel(design.layout(), type), write).stream()
        .map(this::fanOut)
        .distinct()
        .forEach(sentences::add);
  }

  private static boolean isWhollySparse(Touch touch, TypeLayout type) {
    return touch.rows() == 1
        && touch.type().equals(type.name())
        && type.main().indexes().stream()
            .anyMatch(
                keys ->
                    !keys.when().equals(When.ALWAYS)
                        && Objects.equals(keys.index(), touch.index()));
  }

  private String fanOut(Relation at) {
    String each =
        Amounts.number(statistics.perNode(at))
            + " "
            + at.child().name()
            + " for each "
            + at.reference().node();
    return statistics.knowsPerNode(at)
        ? "The counts give " + each + ", on average."
        : "Assumes " + each + ".";
  }
}
