package dev.dynaloom.tools.internal.export;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.cost.Provision;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.value.JsonText;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The table as infrastructure code describes it.
 *
 * @param capacities empty for on-demand billing
 */
record TableSpec(Layout layout, Workload.Deployment deployment, List<Provision> capacities) {
  static final String STREAM_VIEW = "NEW_AND_OLD_IMAGES";

  static TableSpec of(DesignUnderLoad design, Estimate estimate) {
    Workload.Deployment deployment = design.workload().deployment();
    return new TableSpec(
        design.layout(), deployment, deployment.provisioned() ? estimate.capacities() : List.of());
  }

  String billingMode() {
    return deployment.provisioned() ? "PROVISIONED" : "PAY_PER_REQUEST";
  }

  long utilizationPercent() {
    return Math.round(100 * deployment.utilization());
  }

  List<TypedAttribute> keyAttributes() {
    return layout.places().stream().flatMap(index -> index.keys().stream()).distinct().toList();
  }

  List<IndexLayout> indexes(IndexLayout.Kind kind) {
    return layout.indexes().stream().filter(index -> index.kind() == kind).toList();
  }

  Optional<Provision> capacity(IndexLayout index) {
    return capacities.stream()
        .filter(capacity -> Objects.equals(capacity.index(), index.name()))
        .findFirst();
  }

  /** The same in CloudFormation and in NoSQL Workbench. */
  static Map<String, Object> projection(IndexLayout index) {
    return JsonText.object(
        "ProjectionType",
        index.projection().name(),
        "NonKeyAttributes",
        index.included().isEmpty() ? null : index.included());
  }

  static Map<String, Object> throughput(Provision capacity) {
    return JsonText.object(
        "ReadCapacityUnits",
        capacity.reads().usual(),
        "WriteCapacityUnits",
        capacity.writes().usual());
  }
}
