package dev.dynaloom.processor.internal.lock;

import static dev.dynaloom.processor.internal.lock.StoredShape.isAt;

import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.ItemType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What else depends on a type's attributes, in the earlier lock or in the model. */
record AttributeUses(Lock old, ItemType item, Lock.Type before) {
  boolean isTotal(String path) {
    return item.totals().stream().anyMatch(total -> isAt(path, total.field().attribute()));
  }

  boolean isInADigest(String path) {
    return before.upgrades().open().stream()
        .flatMap(upgrade -> upgrade.layout().now().stream())
        .anyMatch(attribute -> isAt(path, attribute));
  }

  boolean isConverted(String path) {
    return item.fields().stream()
        .anyMatch(field -> isAt(path, field.attribute()) && isConverted(field.type()));
  }

  private static boolean isConverted(FieldType type) {
    return type instanceof FieldType.Converted
        || (type instanceof FieldType.SetOf set && isConverted(set.element()))
        || (type instanceof FieldType.ListOf list && isConverted(list.element()))
        || (type instanceof FieldType.Wrapper wrapper && isConverted(wrapper.inner()));
  }

  boolean isCopied(String path) {
    return old.types().values().stream()
        .flatMap(this::copiedBy)
        .anyMatch(source -> isAt(path, source));
  }

  /** The attributes of this type that a child or an edge repeats. */
  private Stream<String> copiedBy(Lock.Type copier) {
    Stream<String> asParent =
        copier.parents().values().stream()
            .filter(parent -> parent.node().equals(item.typeName()))
            .flatMap(parent -> parent.copies().values().stream());
    Lock.Edge edge = copier.edge();
    if (edge == null) {
      return asParent;
    }
    return Stream.concat(
        asParent,
        edge.copies().values().stream()
            .filter(copy -> edge.nodeOf(copy).equals(item.typeName()))
            .map(Lock.Copy::source));
  }

  boolean decidesKeysOrFigures(String path) {
    List<Lock.Keys> keys = new ArrayList<>();
    List<String> inputs = new ArrayList<>();
    before.rows().values().forEach(row -> keys.addAll(row.placements()));
    for (Lock.Aggregate aggregate : before.aggregates().values()) {
      keys.add(aggregate.key());
      inputs.addAll(aggregate.summed());
      inputs.addAll(aggregate.extremes());
    }
    List<String> conditions = new ArrayList<>();
    for (Lock.Keys key : keys) {
      inputs.addAll(key.placement().inputs());
      conditions.add(key.when());
    }
    for (Lock.Parent parent : before.parents().values()) {
      inputs.addAll(parent.attributes());
      for (Lock.Total total : parent.totals().values()) {
        Optional.ofNullable(total.summed()).ifPresent(inputs::add);
        conditions.add(total.when());
      }
    }
    item.fields().stream()
        .map(Field::attribute)
        .filter(name -> conditions.stream().anyMatch(when -> mentions(when, name)))
        .forEach(inputs::add);
    return inputs.stream().anyMatch(input -> isAt(path, input));
  }

  /** A condition is pinned as text, in which a space follows each attribute's name. */
  private static boolean mentions(String condition, String name) {
    return condition.startsWith(name + " ")
        || condition.contains(" " + name + " ")
        || condition.contains("(" + name + " ");
  }
}
