package dev.dynaloom.processor.internal.plan.assemble;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyBuilder;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.Transform;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.OwnKeys;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.processor.internal.lock.Groupings;
import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.processor.internal.model.AggregateRule;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.UniqueRule;
import dev.dynaloom.processor.internal.model.WhenClauses;
import dev.dynaloom.processor.internal.plan.LayoutNames;
import dev.dynaloom.processor.internal.plan.draft.EdgeRows;
import dev.dynaloom.processor.internal.plan.key.Coverage;
import dev.dynaloom.processor.internal.plan.key.KeyFields;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows that no pattern chooses: guards, history, aggregates and the predicate catalogue. */
final class SideRows {

  private SideRows() {}

  static RowLayout guard(TableModel model, ItemType item, UniqueRule rule) {
    List<KeyPart.Field> within = KeyFields.fields(item, rule.within());
    KeyBuilder partition =
        rule.namespace() == null
            ? KeyFields.partition(
                model.separator(),
                item,
                within,
                OwnKeys.GUARD,
                item.typeName(),
                rule.field().attribute())
            : KeyFields.partition(
                model.separator(), item, within, OwnKeys.GUARD, "_shared", rule.namespace());
    partition.add(
        new KeyPart.Field(
            rule.field().attribute(),
            item.keyTypeOf(rule.field()),
            Encoding.NATURAL,
            rule.ignoreCase() ? Transform.FOLD : Transform.NONE,
            null));
    return RowLayout.of(
        LayoutNames.guard(item, rule),
        RowLayout.Role.GUARD,
        where(item, rule.when(), alone(model, partition, OwnKeys.GUARD)));
  }

  static RowLayout history(TableModel model, ItemType item, Field version) {
    KeyTemplate partition =
        KeyFields.partition(
                model.separator(),
                item,
                KeyFields.fields(item, item.ids()),
                OwnKeys.HISTORY,
                item.typeName())
            .build();
    KeyTemplate sort =
        new KeyBuilder(model.separator(), "v")
            .add(KeyFields.sorted(KeyFields.part(item, Part.of(version))))
            .build();
    return RowLayout.of(
        LayoutNames.history(item), RowLayout.Role.HISTORY, Placement.inTable(partition, sort));
  }

  static AggregateLayout aggregate(
      TableModel model, ItemType item, AggregateRule rule, @Nullable Lock lock) {
    return Groupings.choose(
        lock == null ? null : lock.types().get(item.typeName()),
        generation -> aggregate(model, item, rule, generation));
  }

  private static AggregateLayout aggregate(
      TableModel model, ItemType item, AggregateRule rule, int generation) {
    KeyBuilder partition = groupPartition(model, item, rule, generation, rule.by());
    Set<String> extremes = new TreeSet<>(KeyFields.attributes(rule.min()));
    extremes.addAll(KeyFields.attributes(rule.max()));
    return new AggregateLayout(
            LayoutNames.aggregate(item, rule),
            item.typeName(),
            where(item, rule.when(), alone(model, partition, OwnKeys.AGGREGATE)),
            KeyFields.attributes(rule.sum()).stream().sorted().toList(),
            List.copyOf(extremes))
        .withGeneration(generation);
  }

  /** The keys of a pattern over an aggregate, as yet in no index. */
  static Placement groupKeys(
      TableModel model, ItemType item, AggregateRule rule, int generation, QueryPattern pattern) {
    KeyBuilder partition = groupPartition(model, item, rule, generation, pattern.by());
    if (pattern.shards() > 1) {
      List<Field> parts = rule.by().stream().map(Part::field).distinct().toList();
      partition.add(new KeyPart.Shard(pattern.shards(), KeyFields.fields(item, parts)));
    }
    KeyBuilder sort =
        new KeyBuilder(model.separator(), OwnKeys.AGGREGATE)
            .fields(
                KeyFields.parts(item, pattern.sortBy()).stream().map(KeyFields::sorted).toList());
    return Placement.inTable(partition.build(), sort.build());
  }

  private static KeyBuilder groupPartition(
      TableModel model, ItemType item, AggregateRule rule, int generation, List<Part> by) {
    return KeyFields.partition(
        model.separator(),
        item,
        KeyFields.parts(item, by),
        OwnKeys.AGGREGATE,
        item.typeName(),
        AggregateLayout.inGeneration(rule.name(), generation));
  }

  static List<Layout.CatalogueRow> catalogue(TableModel model) {
    if (!model.predicateCatalog()) {
      return List.of();
    }
    return model.items().stream()
        .map(ItemType::edge)
        .filter(Objects::nonNull)
        .flatMap(edge -> Stream.of(edge.predicate(), edge.inverse()))
        .filter(Objects::nonNull)
        .distinct()
        .sorted()
        .map(predicate -> catalogueRow(model, predicate))
        .toList();
  }

  private static Layout.CatalogueRow catalogueRow(TableModel model, String predicate) {
    String key =
        KeyBuilder.partition(model.separator(), EdgeRows.PREDICATE, predicate).build().display();
    return new Layout.CatalogueRow(predicate, key, model.schema().sortKey() == null ? null : key);
  }

  private static Placement alone(TableModel model, KeyBuilder partition, String sortKey) {
    return model.schema().sortKey() == null
        ? new Placement(null, List.of(partition.build()), List.of(), When.ALWAYS)
        : Placement.inTable(partition.build(), new KeyBuilder(model.separator(), sortKey).build());
  }

  private static Placement where(ItemType item, @Nullable WhenClauses when, Placement keys) {
    return keys.onlyWhen(Coverage.of(item, when, List.of()).beyond(keys.inputs()));
  }
}
