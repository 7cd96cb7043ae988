package dev.dynaloom.tools.internal.cost;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Transform;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.References;
import dev.dynaloom.tools.internal.sample.FieldExamples;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** How many values there are and how they spread over keys: the workload's figures, or ours. */
final class Statistics {
  static final double ASSUMED_COUNT = 10_000;
  static final double ASSUMED_DISTINCT = 1000;
  static final double ASSUMED_ITEMS = 20;

  private final DesignUnderLoad design;
  private final Map<String, TypicalValue> typical = new HashMap<>();

  Statistics(DesignUnderLoad design) {
    this.design = design;
    FieldExamples examples = new FieldExamples(design.model(), design.workload());
    for (ItemType item : design.model().items()) {
      typical.put(item.typeName(), new TypicalValue(design, item, examples));
    }
  }

  TypicalValue typical(String type) {
    return requireNonNull(typical.get(type));
  }

  boolean isCounted(String type) {
    return design.workload().data(type).count() != null;
  }

  double count(String type) {
    return requireNonNullElse(design.workload().data(type).count(), ASSUMED_COUNT);
  }

  /** The average number of edges of one type that have a node at one of their ends. */
  double linksPerNode(String edge, String node) {
    return isCounted(edge) && isCounted(node)
        ? count(edge) / Math.max(1, count(node))
        : ASSUMED_ITEMS;
  }

  /** The number of different keys that values of the type have for these fields. */
  double distinct(String type, List<KeyPart.Field> fields) {
    double most = Math.max(1, count(type));
    double product = 1;
    for (KeyPart.Field field : fields) {
      product *= distinct(type, field);
    }
    return identifies(type, fields) ? most : Math.min(most, product);
  }

  /** Whether the fields hold the type's whole id, or a value that is unique by itself. */
  boolean identifies(String type, List<KeyPart.Field> fields) {
    List<String> names = fields.stream().map(Statistics::workloadName).toList();
    return names.containsAll(design.layout().type(type).id())
        || design.item(type).uniques().stream()
            .anyMatch(
                rule ->
                    rule.within().isEmpty()
                        && rule.when() == null
                        && names.contains(rule.field().attribute()));
  }

  /**
   * The share that the busiest partition gets.
   *
   * @param traffic true for the share of requests, which all go to the current time bucket; false
   *     for the share of stored items
   */
  double hottestShare(String type, Placement placement, boolean traffic) {
    return hottestShare(type, placement.partition(), traffic) / placement.shards();
  }

  /** The share of requests that the busiest single row gets. */
  double hottestRowShare(String type, Placement placement) {
    return hottestShare(type, placement.templates(), true);
  }

  private double hottestShare(String type, List<KeyTemplate> keys, boolean traffic) {
    List<KeyPart.Field> even = new ArrayList<>();
    double share = 1;
    for (KeyPart.Field field :
        keys.stream().flatMap(key -> key.fields().stream()).distinct().toList()) {
      Double hottest = spread(type, field).hottest();
      if (hottest != null) {
        share *= hottest;
      } else if (!traffic || !field.transform().isBucket()) {
        even.add(field);
      }
    }
    return share / distinct(type, even);
  }

  /** The share of a kind's rows that are at a placement, as its patterns' entries give it. */
  double sparseShare(RowLayout kind, Placement placement, ToDoubleFunction<Workload.Calls> share) {
    if (placement.index() == null && kind.role() != RowLayout.Role.LOOKUP) {
      return 1;
    }
    // A row has at most one of its keys in an index.
    double all =
        kind.indexes().stream()
            .filter(other -> Objects.equals(other.index(), placement.index()))
            .mapToDouble(other -> givenShare(kind, other, share))
            .sum();
    return givenShare(kind, placement, share) / Math.max(1, all);
  }

  private double givenShare(
      RowLayout kind, Placement placement, ToDoubleFunction<Workload.Calls> share) {
    return design.operations().stream()
        .filter(operation -> operation.queries(kind.kind(), placement.index()))
        .filter(
            operation ->
                placement.index() == null || requireNonNull(operation.pattern()).reads(placement))
        .mapToDouble(operation -> share.applyAsDouble(design.workload().calls(operation.name())))
        .min()
        .orElse(1);
  }

  private double distinct(String type, KeyPart.Field field) {
    Double given = spread(type, field).distinct();
    if (given != null) {
      return given;
    }
    if (field.transform().isBucket()) {
      return bucketsInAYear(field.transform());
    }
    if (field.type() == ScalarType.BOOLEAN) {
      return 2;
    }
    ItemType item = design.item(type);
    for (Field declared : item.fields()) {
      if (declared.attribute().equals(field.attribute())) {
        if (declared.type().stored() instanceof FieldType.EnumOf enumeration) {
          return Math.max(1, enumeration.constants().size());
        }
        ItemType node = identifiedBy(item, declared);
        return node == null ? ASSUMED_DISTINCT : Math.max(1, count(node.typeName()));
      }
    }
    return ASSUMED_DISTINCT;
  }

  private Workload.Spread spread(String type, KeyPart.Field field) {
    return design.workload().data(type).field(workloadName(field));
  }

  /** Only a bucket has a spread of its own. A fold or a prefix is taken to keep values apart. */
  private static String workloadName(KeyPart.Field field) {
    return field.transform().isBucket()
        ? field.transform().nameOf(field.attribute())
        : field.attribute();
  }

  /** The entity whose whole id the field holds: an edge's node, or one that it is named for. */
  private @Nullable ItemType identifiedBy(ItemType item, Field field) {
    for (EdgeShape.End end : item.edge() == null ? List.<EdgeShape.End>of() : item.edge().ends()) {
      if (end.fields().equals(List.of(field))) {
        return design.model().item(end.node());
      }
    }
    return References.target(design.model(), item, field);
  }

  private static double bucketsInAYear(Transform bucket) {
    return switch (bucket) {
      case QUARTER -> 4;
      case MONTH -> 12;
      case WEEK -> 52;
      case DAY -> 365;
      case HOUR -> 365 * 24;
      case MINUTE -> 365 * 24 * 60;
      default -> 1;
    };
  }
}
