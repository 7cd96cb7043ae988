package dev.dynaloom.processor.internal.plan.assemble;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.plan.LayoutNames;
import dev.dynaloom.processor.internal.plan.derive.KeyDesign;
import dev.dynaloom.processor.internal.plan.draft.CollectionDraft;
import dev.dynaloom.processor.internal.plan.draft.NodePartition;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.key.KeyFields;
import dev.dynaloom.processor.internal.plan.key.KeySuitability;
import dev.dynaloom.processor.internal.plan.key.Need;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes the queries of a design for the runtime. */
public final class PatternLayouts {
  private final KeyDesign design;
  private final Map<String, IndexLayout> indexes = new HashMap<>();

  PatternLayouts(KeyDesign design, List<IndexLayout> indexes) {
    this.design = design;
    indexes.forEach(index -> this.indexes.put(Objects.requireNonNull(index.name()), index));
  }

  public List<PatternLayout> all() {
    List<PatternLayout> patterns = new ArrayList<>();
    for (TypeDraft draft : design.drafts()) {
      ItemType item = draft.item;
      draft.needs.stream()
          .filter(need -> !need.isMembership())
          .forEach(
              n -> patterns.add(onOwnKeys(n, draft.keyOf(n)).withStandIns(standIns(draft, n))));
      item.patterns().stream().filter(QueryPattern::scan).forEach(p -> patterns.add(scan(item, p)));
      NodePartition node = design.nodes().get(draft);
      if (node != null) {
        patterns.add(node.pattern(item));
      }
      if (item.retention().keepsHistory()) {
        patterns.add(history(item, Objects.requireNonNull(item.version())));
      }
    }
    design
        .collections()
        .forEach(
            collection ->
                patterns.add(
                    collection(collection, collection.match()).withStandIns(standIns(collection))));
    return patterns;
  }

  public static PatternLayout plainQuery(Need need, Key key) {
    return PatternLayout.query(
        need.name(),
        List.of(key.kind()),
        key.placement(),
        KeyFields.names(need.by),
        KeyFields.names(need.sortBy));
  }

  private PatternLayout query(Need need, Key key) {
    PatternLayout query = plainQuery(need, key).withProjection(projection(need, key.index()));
    return need.isLargestFirst ? query.fromLargest() : query;
  }

  /**
   * Another program can write an upgrade's old form at any time, and only the main row shows it.
   */
  private PatternLayout onOwnKeys(Need need, Key key) {
    return need.item.tableKeys().isPresent() && mayHoldStaleResults(need.item, key)
        ? fetching(need, key)
        : query(need, key);
  }

  private PatternLayout fetching(Need need, Key key) {
    return query(need, key).withProjection(projection(need, null)).fetching();
  }

  /** All keys that could answer, the leaving ones first. {@link Stamping} keeps the older ones. */
  private List<PatternLayout> standIns(TypeDraft draft, Need need) {
    return keysThatCanAnswer(draft, need).map(key -> standIn(draft, need, key)).toList();
  }

  /** All keys from which a parent could list its children in place of this pattern. */
  List<PatternLayout> listings(TypeDraft draft, QueryPattern listing) {
    Need need = Need.ofChildren(draft.item, listing);
    return keysThatCanAnswer(draft, need).map(key -> query(need, key)).toList();
  }

  private Stream<Key> keysThatCanAnswer(TypeDraft draft, Need need) {
    return draft.keys.stream()
        .filter(
            key ->
                KeySuitability.canStandIn(
                    key, draft.placementOf(key).when(), need, design.indexes()))
        .sorted(Comparator.comparing(key -> !draft.leaving.containsKey(key)));
  }

  private PatternLayout standIn(TypeDraft draft, Need need, Key key) {
    When wanted = need.coverage.beyond(key.placement().inputs());
    When filter = wanted.toString().equals(key.when()) ? When.ALWAYS : wanted;
    // A caller may filter on all that the pattern's own rows hold.
    Stream<String> tested =
        need.item.fields().stream()
            .filter(field -> !field.keyOnly())
            .map(Field::attribute)
            .filter(name -> holds(draft.keyOf(need), name));
    boolean enough =
        Stream.of(need.reads().stream(), filter.inputs().stream(), tested)
                .flatMap(names -> names)
                .allMatch(name -> holds(key, name))
            && !mayHoldStaleResults(need.item, key)
            && (key.role() != RowLayout.Role.LOOKUP
                || need.item.totals().stream()
                    .noneMatch(total -> need.reads().contains(total.field().attribute())));
    return (enough ? query(need, key) : fetching(need, key)).withFilter(filter);
  }

  private boolean holds(Key key, String attribute) {
    return key.only().isEmpty() ? placeOf(key).holds(attribute) : key.only().contains(attribute);
  }

  private boolean mayHoldStaleResults(ItemType item, Key key) {
    IndexLayout place = placeOf(key);
    return place.projection() != IndexLayout.Projection.ALL
        && item.upgrades().stream()
            .flatMap(upgrade -> upgrade.results().stream())
            .anyMatch(result -> place.holds(result.attribute()));
  }

  private IndexLayout placeOf(Key key) {
    return key.index() == null
        ? design.indexes().primary()
        : Objects.requireNonNull(indexes.get(key.index()));
  }

  private List<PatternLayout> standIns(CollectionDraft collection) {
    return collection.matches.stream().map(match -> collection(collection, match)).toList();
  }

  private PatternLayout scan(ItemType item, QueryPattern pattern) {
    Need need = Need.of(item, pattern);
    return PatternLayout.scan(
            need.name(), item.typeName(), KeyFields.names(need.by), need.coverage.beyond(Set.of()))
        .withProjection(projection(need, null));
  }

  /** Cursors are made of the keys, so those are always asked for. */
  private List<String> projection(Need need, @Nullable String name) {
    if (!need.isNarrow()) {
      return List.of();
    }
    Set<String> attributes = design.indexes().widths().attributes(need);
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
        LayoutNames.history(item),
        List.of(row.kind()),
        row.key(),
        KeyFields.attributes(item.ids()),
        List.of(version.attribute()));
  }

  private PatternLayout collection(CollectionDraft collection, CollectionDraft.Match match) {
    List<Key> keys = List.copyOf(match.keys().values());
    List<PatternLayout.Member> members = new ArrayList<>();
    for (CollectionDraft.Member member : collection.members) {
      Key key = keys.get(members.size());
      members.add(new PatternLayout.Member(member.name(), key.kind(), member.single(), key.lead()));
    }
    return PatternLayout.query(
            collection.name(),
            keys.stream().map(Key::kind).toList(),
            new Placement(
                keys.get(0).index(),
                keys.get(0).placement().partition(),
                CollectionDraft.prefix(match.keys()),
                When.ALWAYS),
            KeyFields.names(collection.first().by),
            List.of())
        .withMembers(members)
        .withSpan(design.spanOf(match));
  }
}
