package dev.dynaloom.tools.internal.cost;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** How much goes to the busiest partition, row, node or tenant. */
record Skew(DesignUnderLoad design, Statistics statistics) {
  /** What a share is of. */
  enum Load {
    /** Requests, which all go to the current time bucket. */
    TRAFFIC,
    /** Stored items. */
    STORED
  }

  /** The share that the busiest partition gets. */
  double hottestShare(String type, Placement placement, Load load) {
    return hottestShare(type, placement.partition(), load) / placement.shards();
  }

  /** The share of requests that the busiest single row gets. */
  double hottestRowShare(String type, Placement placement) {
    return hottestShare(type, placement.templates(), Load.TRAFFIC);
  }

  /** The largest tenant's share of a type's values; 0 for a shared type. */
  double largestTenantsShare(String type) {
    return Statistics.fieldsOf(design.layout().type(type).main().key().templates()).stream()
        .filter(field -> statistics.isTenant(type, field.attribute()))
        .mapToDouble(
            field ->
                hottestShare(
                    type,
                    List.of(new KeyTemplate(design.model().separator(), List.of(field))),
                    Load.STORED))
        .max()
        .orElse(0);
  }

  double mostPerNode(Relation at) {
    String child = at.child().name();
    Reference reference = at.reference();
    boolean skewed = design.workload().data(child).field(reference.field()).hottest() != null;
    return statistics.isCounted(child)
            && (skewed
                || statistics.hasSpread(child, reference)
                || statistics.isCounted(reference.node()))
        ? statistics.count(child)
            * hottestShare(child, statistics.nodeKey(reference).templates(), Load.STORED)
        : 0;
  }

  private double hottestShare(String type, List<KeyTemplate> keys, Load load) {
    List<KeyPart.Field> even = new ArrayList<>();
    KeyPart.Field tenant = null;
    double share = 1;
    for (KeyPart.Field field : Statistics.fieldsOf(keys)) {
      Double hottest = statistics.spread(type, field).hottest();
      if (hottest != null && statistics.isTenant(type, field.attribute())) {
        tenant = field;
      } else if (hottest != null) {
        share *= hottest;
      } else if (load == Load.STORED || !field.transform().isBucket()) {
        even.add(field);
      }
    }
    return tenant == null
        ? share / statistics.distinct(type, even)
        : share * inLargestTenant(type, tenant, even, load);
  }

  /** A larger tenant has more ids, so only keys that name no one value get more of the load. */
  private double inLargestTenant(
      String type, KeyPart.Field tenant, List<KeyPart.Field> even, Load load) {
    List<KeyPart.Field> all = Stream.concat(Stream.of(tenant), even.stream()).toList();
    boolean isOneValue =
        statistics.identifies(type, all) && !(load == Load.TRAFFIC && even.isEmpty());
    if (isOneValue
        || statistics.wholeIdsIn(type, all).stream()
            .anyMatch(node -> node.attributes().contains(tenant.attribute()))) {
      return 1 / statistics.distinct(type, all);
    }
    double largest = requireNonNull(statistics.spread(type, tenant).hottest());
    return largest
        / Math.min(statistics.distinct(type, even), Math.max(1, largest * statistics.count(type)));
  }
}
