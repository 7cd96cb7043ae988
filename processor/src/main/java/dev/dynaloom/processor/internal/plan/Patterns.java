package dev.dynaloom.processor.internal.plan;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.TableSchema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Describes the queries of a design for the runtime. */
final class Patterns {
  private final Design design;
  private final Map<String, IndexLayout> indexes = new HashMap<>();

  Patterns(Design design, List<IndexLayout> indexes) {
    this.design = design;
    indexes.forEach(index -> this.indexes.put(Objects.requireNonNull(index.name()), index));
  }

  List<PatternLayout> all() {
    List<PatternLayout> patterns = new ArrayList<>();
    for (Draft draft : design.drafts()) {
      ItemType item = draft.item;
      draft.needs.stream()
          .filter(need -> !need.isMembership())
          .forEach(n -> patterns.add(query(n, draft.keyOf(n))));
      item.patterns().stream().filter(QueryPattern::scan).forEach(p -> patterns.add(scan(item, p)));
      Neighbourhood node = design.nodes().get(draft);
      if (node != null) {
        patterns.add(node.pattern(item));
      }
      if (item.retention().keepsHistory()) {
        patterns.add(history(item, Objects.requireNonNull(item.version())));
      }
    }
    design.gatherings().forEach(gathering -> patterns.add(collection(gathering)));
    return patterns;
  }

  static PatternLayout plainQuery(Need need, Key key) {
    return PatternLayout.query(
        need.name(),
        List.of(key.kind()),
        key.placement(),
        Stored.names(need.by),
        Stored.names(need.sortBy));
  }

  /** What a row must hold for the need to recognise it, hide it once expired, and read it. */
  static Set<String> attributes(TableModel model, Need need) {
    Set<String> attributes = need.reads();
    TableSchema schema = model.schema();
    if (schema.typeAttribute() != null) {
      attributes.add(schema.typeAttribute());
    }
    if (need.item.fields().stream().anyMatch(Field::keyOnly)) {
      need.item
          .keys()
          .forEach(keys -> keys.templates().forEach(t -> attributes.add(t.attribute())));
    }
    return attributes;
  }

  private PatternLayout query(Need need, Key key) {
    return plainQuery(need, key).withProjection(projection(need, key.index()));
  }

  private PatternLayout scan(ItemType item, QueryPattern pattern) {
    Need need = Need.of(item, pattern);
    return new PatternLayout(
        need.name(),
        PatternLayout.Operation.SCAN,
        List.of(item.typeName()),
        null,
        List.of(),
        List.of(),
        Stored.names(need.by),
        List.of(),
        need.selection.beyond(Set.of()),
        projection(need, null),
        Map.of());
  }

  /** Cursors are made of the keys, so those are always asked for. */
  private List<String> projection(Need need, @Nullable String name) {
    if (!need.isNarrow()) {
      return List.of();
    }
    Set<String> attributes = attributes(design.model(), need);
    attributes.addAll(need.readsInLookup());
    IndexLayout index = name == null ? null : indexes.get(name);
    if (index != null) {
      if (index.projection() != IndexLayout.Projection.ALL) {
        attributes.retainAll(index.included());
      }
      index.keys().forEach(key -> attributes.add(key.name()));
    }
    attributes.addAll(design.model().schema().primaryKey());
    return List.copyOf(attributes);
  }

  private PatternLayout history(ItemType item, Field version) {
    RowLayout row = SideRows.history(design.model(), item, version);
    return PatternLayout.query(
        Names.history(item),
        List.of(row.kind()),
        row.key(),
        Stored.attributes(item.ids()),
        List.of(version.attribute()));
  }

  private static PatternLayout collection(Gathering gathering) {
    Map<Need, Key> keys = gathering.keys();
    Key first = keys.values().iterator().next();
    return PatternLayout.query(
        gathering.name(),
        keys.values().stream().map(Key::kind).toList(),
        new Placement(
            first.index(), first.placement().partition(), Gathering.prefix(keys), When.ALWAYS),
        Stored.names(gathering.first().by),
        List.of());
  }
}
