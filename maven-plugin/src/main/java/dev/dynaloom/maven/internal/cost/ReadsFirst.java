package dev.dynaloom.maven.internal.cost;

import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.maven.internal.design.Design;
import dev.dynaloom.maven.internal.operation.Operation;
import java.util.ArrayList;
import java.util.List;

/** The consistent reads that a write makes before it can tell which rows to change. */
final class ReadsFirst {
  private final Design design;
  private final Statistics statistics;
  private final ReadCosts reads;

  ReadsFirst(Design design, Statistics statistics, ReadCosts reads) {
    this.design = design;
    this.statistics = statistics;
    this.reads = reads;
  }

  /** One touch for each request. */
  List<Touch> of(Operation operation, List<String> changed) {
    TypeLayout type = design.layout().type(operation.type());
    List<Touch> touches = new ArrayList<>();
    if (operation.kind() != Operation.Kind.CREATE
        && statistics.typical(type.name()).rows().size() > 1
        && !changed.isEmpty()) {
      touches.add(reads.get(type, type.main(), true));
    }
    return touches;
  }
}
