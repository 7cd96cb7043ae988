package dev.dynaloom.tools.internal.cost;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.UpgradeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.Row;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.sample.FieldExamples;
import dev.dynaloom.tools.internal.sample.SampleRow;
import dev.dynaloom.tools.internal.sample.SampleTable;
import dev.dynaloom.tools.internal.sample.SampleTies;
import dev.dynaloom.tools.internal.value.StoredForm;
import dev.dynaloom.tools.internal.value.Value;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The value that stands for a type in estimates. It has every field, the sizes that the workload
 * gives, and a place in each sparse index; how often it really is there is weighed separately.
 */
final class TypicalValue {
  private final Layout layout;
  private final ItemType item;
  private final TypeLayout type;
  private final FieldExamples examples;
  private final Map<String, Value> value = new LinkedHashMap<>();

  TypicalValue(DesignUnderLoad design, ItemType item, FieldExamples examples) {
    this.layout = design.layout();
    this.item = item;
    this.type = withoutConditions(layout.type(item.typeName()));
    this.examples = examples;
    for (Field field : item.fields()) {
      // The ends of an edge differ, since a link from a node to itself has fewer rows.
      boolean farEnd = item.edge() != null && item.edge().to().fields().contains(field);
      value.put(field.attribute(), examples.of(item, field, farEnd ? 1 : 0));
    }
    design.samples().stream()
        .filter(row -> row.kind().equals(type.main().kind()) && row.role().equals("main"))
        .filter(row -> !joinsANodeToItself(row.value()))
        .findFirst()
        .ifPresent(this::takeFrom);
    type.parents()
        .forEach(
            parent -> value.put(Bookkeeping.receiptOf(parent), SampleTies.receipt(parent, value)));
    Workload.Data data = design.workload().data(type.name());
    for (Field field : item.fields()) {
      Double members = data.field(field.attribute()).members();
      if (members != null && field.type() instanceof FieldType.SetOf) {
        value.put(field.attribute(), setOf(field, 0, (int) Math.round(members)));
      }
    }
    resize(data);
    type.upgrades().forEach(this::addOldForm);
  }

  TypeLayout type() {
    return type;
  }

  /** The rows that creating it writes, the main row first. */
  List<Row<Value>> rows() {
    return rowsOf(value, SampleTable.REV);
  }

  /** Its rows after a write that gives these attributes other values of the same size. */
  List<Row<Value>> rowsAfterChanging(Collection<String> attributes) {
    Map<String, Value> changed = new LinkedHashMap<>(value);
    for (Field field : item.fields()) {
      Value old = requireNonNull(value.get(field.attribute()));
      if (field.equals(item.version())) {
        changed.put(field.attribute(), Value.number(Long.parseLong(old.display()) + 1));
      } else if (attributes.contains(field.attribute())) {
        changed.put(field.attribute(), new Value.Sized(otherThan(old, field), old.size()));
      }
    }
    for (UpgradeLayout upgrade : type.upgrades()) {
      if (!Collections.disjoint(attributes, upgrade.now())) {
        examples
            .oldForm(item, upgrade, 1)
            .forEach(
                (name, other) ->
                    changed.put(
                        name, new Value.Sized(other, requireNonNull(value.get(name)).size())));
      }
    }
    return rowsOf(changed, "n".repeat(Bookkeeping.REV_LENGTH));
  }

  int size() {
    return Capacity.size(rows().get(0).item());
  }

  private List<Row<Value>> rowsOf(Map<String, Value> attributes, String rev) {
    List<Row<Value>> rows = SampleTable.created(layout, type, attributes, rev);
    String near = rows.get(0).key().partition();
    if (type.isSymmetric()) {
      rows.replaceAll(
          row ->
              row.role() == RowLayout.Role.MIRROR && !row.key().partition().equals(near)
                  ? atFarEnd(type, row)
                  : row);
    }
    return rows;
  }

  /** The layout lists one end's rows; those at the other end are as busy as that end is. */
  private static Row<Value> atFarEnd(TypeLayout edge, Row<Value> row) {
    Placement key =
        Placements.renamed(
            row.layout().key(),
            edge.references().get(0).attributes(),
            edge.references().get(1).attributes());
    return new Row<>(
        RowLayout.of(row.layout().kind(), row.role(), key), row.role(), row.key(), row.item());
  }

  private Value setOf(Field field, int first, int members) {
    return StoredForm.set(
        IntStream.range(first, first + members)
            .mapToObj(ordinal -> Value.FORM.members(examples.of(item, field, ordinal)).get(0))
            .toList());
  }

  private Value otherThan(Value old, Field field) {
    int members = Value.FORM.members(old).size();
    if (field.type() instanceof FieldType.SetOf && members > 1) {
      // A change takes one member out and puts one in.
      return setOf(field, 1, members);
    }
    Value other = examples.of(item, field, 1);
    return other.display().equals(old.display()) ? examples.of(item, field, 0) : other;
  }

  private boolean joinsANodeToItself(Map<String, Value> link) {
    return type.isSymmetric()
        && type.swaps().stream()
            .allMatch(swap -> Objects.equals(link.get(swap.from()), link.get(swap.to())));
  }

  /** A sample has real lengths, and a node's has its edge counters. */
  private void takeFrom(SampleRow sample) {
    value.putAll(sample.value());
    sample.item().entrySet().stream()
        .filter(attribute -> attribute.getKey().startsWith(Bookkeeping.EDGES))
        .forEach(counter -> value.put(counter.getKey(), counter.getValue()));
  }

  private void resize(Workload.Data data) {
    List<Field> unsized = new ArrayList<>();
    for (Field field : item.fields()) {
      Integer size = data.field(field.attribute()).size();
      if (size != null) {
        value.computeIfPresent(field.attribute(), (name, old) -> new Value.Sized(old, size));
      } else if (canBeLarge(field)) {
        unsized.add(field);
      }
    }
    if (data.size() == null) {
      return;
    }
    // What is missing to the row's size is shared by the fields that could account for it.
    for (int left = unsized.size(); left > 0; left--) {
      int share = (data.size() - size()) / left;
      value.computeIfPresent(
          unsized.get(left - 1).attribute(),
          (name, old) -> new Value.Sized(old, Math.max(0, old.size() + share)));
    }
    String other = "other";
    if (data.size() - size() >= other.length() && !value.containsKey(other)) {
      value.put(other, new Value.Sized(Value.string(""), data.size() - size() - other.length()));
    }
  }

  /**
   * It comes on top of the workload's size. Its large fields take as much as those that replace
   * them.
   */
  private void addOldForm(UpgradeLayout upgrade) {
    value.putAll(examples.oldForm(item, upgrade, 0));
    int bytes =
        upgrade.results().stream()
            .map(value::get)
            .filter(Value.Sized.class::isInstance)
            .mapToInt(Value::size)
            .sum();
    List<Field> large =
        item.sources().stream()
            .filter(source -> upgrade.sources().contains(source.attribute()) && canBeLarge(source))
            .toList();
    for (Field source : bytes == 0 ? List.<Field>of() : large) {
      value.computeIfPresent(
          source.attribute(), (name, old) -> new Value.Sized(old, bytes / large.size()));
    }
  }

  private boolean canBeLarge(Field field) {
    boolean inKey =
        type.rows().stream()
            .flatMap(row -> row.placements().stream())
            .anyMatch(placement -> placement.inputs().contains(field.attribute()));
    FieldType stored = field.type().stored();
    return !inKey
        && (stored instanceof FieldType.ScalarOf of
            ? of.scalar().canBeLong()
            : !(stored instanceof FieldType.EnumOf));
  }

  private static TypeLayout withoutConditions(TypeLayout type) {
    return type.withRows(type.rows().stream().map(TypicalValue::withoutConditions).toList());
  }

  private static RowLayout withoutConditions(RowLayout row) {
    return new RowLayout(
        row.kind(),
        row.role(),
        Placements.takingAnyValue(row.key()),
        row.indexes().stream().map(Placements::takingAnyValue).toList(),
        row.only(),
        row.since());
  }
}
