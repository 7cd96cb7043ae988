package dev.dynaloom.tools.internal.cost;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Transform;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.IdFields;
import dev.dynaloom.tools.internal.sample.FieldExamples;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How many values there are and how they spread over keys: the workload's figures, or ours. */
final class Statistics {
  static final double ASSUMED_COUNT = 10_000;
  static final double ASSUMED_DISTINCT = 1000;
  static final double ASSUMED_ITEMS = 20;

  private final DesignUnderLoad design;
  private final @Nullable Double tenants;
  private final Map<String, TypicalValue> typical = new HashMap<>();
  private final SparseShares sparseShares;

  Statistics(DesignUnderLoad design) {
    this.design = design;
    this.tenants = tenants(design);
    this.sparseShares = new SparseShares(design);
    FieldExamples examples = new FieldExamples(design.model(), design.workload());
    for (ItemType item : design.model().items()) {
      typical.put(item.typeName(), new TypicalValue(design, item, examples));
    }
  }

  TypicalValue typical(String type) {
    return requireNonNull(typical.get(type));
  }

  SparseShares sparseShares() {
    return sparseShares;
  }

  boolean isCounted(String type) {
    return design.workload().data(type).count() != null;
  }

  double count(String type) {
    return requireNonNullElse(design.workload().data(type).count(), ASSUMED_COUNT);
  }

  /** The average number of values that refer to one node or parent. */
  double perNode(Relation at) {
    String child = at.child().name();
    if (!knowsPerNode(at)) {
      return ASSUMED_ITEMS;
    }
    return isSpreadOverParents(at)
        ? count(child) / distinct(child, fieldsOf(nodeKey(at.reference()).templates()))
        : count(child) / Math.max(1, count(at.reference().node()));
  }

  boolean knowsPerNode(Relation at) {
    return isCounted(at.child().name())
        && (isSpreadOverParents(at) || isCounted(at.reference().node()));
  }

  private boolean isSpreadOverParents(Relation at) {
    return !at.reference().isEnd() && hasSpread(at.child().name(), at.reference());
  }

  /** Whether traffic is taken to go to all values of the field alike. */
  boolean spreadsEvenly(String type, KeyPart.Field field) {
    return spread(type, field).hottest() == null && !field.transform().isBucket();
  }

  /** The node's key in the attributes that refer to it, whose skew decides which node is hot. */
  Placement nodeKey(Reference reference) {
    TypeLayout node = typical(reference.node()).type();
    return Placements.renamed(node.main().key(), node.id(), reference.attributes());
  }

  /** The number of different keys that values of the type have for these fields. */
  double distinct(String type, List<KeyPart.Field> fields) {
    double most = Math.max(1, count(type));
    double product = 1;
    List<KeyPart.Field> left = new ArrayList<>(fields);
    // The parts of a node's id do not vary on their own. The longest id takes in the others.
    for (Reference node : wholeIdsIn(type, fields)) {
      if (left.stream().map(Statistics::workloadName).toList().containsAll(node.attributes())) {
        left.removeIf(field -> node.attributes().contains(workloadName(field)));
        product *= Math.max(1, count(node.node()));
      }
    }
    for (KeyPart.Field field : left) {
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
    for (Reference parent : design.layout().type(type).parents()) {
      for (Reference.Copy copy : parent.copies()) {
        if (copy.attribute().equals(field.attribute())) {
          return distinct(parent.node(), List.of(field.withAttribute(copy.source())));
        }
      }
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

  /**
   * The references of which the fields hold all, and whose spread is their node's count; the
   * longest first.
   */
  List<Reference> wholeIdsIn(String type, List<KeyPart.Field> fields) {
    TypeLayout layout = design.layout().type(type);
    List<String> names = fields.stream().map(Statistics::workloadName).toList();
    return (layout.tenant() == null ? layout.parents() : layout.references())
        .stream()
            .filter(node -> names.containsAll(node.attributes()) && !hasSpread(type, node))
            .filter(node -> !node.attributes().equals(layout.having(TypeLayout.Trait.TENANT)))
            .sorted(Comparator.comparingInt(node -> -node.attributes().size()))
            .toList();
  }

  boolean hasSpread(String type, Reference parent) {
    return design.workload().data(type).field(parent.field()).distinct() != null;
  }

  static List<KeyPart.Field> fieldsOf(List<KeyTemplate> keys) {
    return keys.stream().flatMap(key -> key.fields().stream()).distinct().toList();
  }

  Workload.Spread spread(String type, KeyPart.Field field) {
    Workload.Spread own = design.workload().data(type).field(workloadName(field));
    if (!isTenant(type, field.attribute())) {
      return own;
    }
    return new Workload.Spread(
        own.distinct() != null ? own.distinct() : tenants,
        own.hottest() != null ? own.hottest() : design.workload().tenants().largest(),
        own.size(),
        own.members());
  }

  boolean isTenant(String type, String attribute) {
    return attribute.equals(design.layout().type(type).tenant());
  }

  /** The workload's figure, or else the count of a type of which each tenant has one value. */
  private static @Nullable Double tenants(DesignUnderLoad design) {
    return Stream.concat(
            Stream.ofNullable(design.workload().tenants().count()),
            design.model().entities().stream()
                .filter(item -> item.tenant() != null && item.ids().size() == 1)
                .flatMap(
                    item -> Stream.ofNullable(design.workload().data(item.typeName()).count())))
        .findFirst()
        .map(count -> Math.max(1, count))
        .orElse(null);
  }

  /** Only a bucket has a spread of its own. A fold or a prefix is taken to keep values apart. */
  private static String workloadName(KeyPart.Field field) {
    return field.transform().isBucket()
        ? field.transform().nameOf(field.attribute())
        : field.attribute();
  }

  /** The entity whose whole id the field holds: a node, a parent, or one that it is named for. */
  private @Nullable ItemType identifiedBy(ItemType item, Field field) {
    for (EdgeShape.End end : item.edge() == null ? List.<EdgeShape.End>of() : item.edge().ends()) {
      if (end.fields().equals(List.of(field))) {
        return design.model().item(end.node());
      }
    }
    return IdFields.target(design.model(), item, field);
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
