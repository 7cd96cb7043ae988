package dev.dynaloom.tools.internal.sample;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.processor.internal.model.AggregateRule;
import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.ParentLink;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.Scalar;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.UniqueRule;
import dev.dynaloom.processor.internal.model.WhenClauses;
import dev.dynaloom.tools.internal.value.StoredForm;
import dev.dynaloom.tools.internal.value.Value;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The workload's sample values, completed; and a few made-up ones for each type that has none. */
final class SampleValues {
  private static final int MADE_UP = 3;

  /** Which samples of its from, to and via nodes each made-up edge joins. */
  private static final int[][] LINKS = {{0, 0, 0}, {0, 1, 1}, {1, 0, 0}};

  private static final int[][] LINKS_WITHIN_A_TYPE = {{0, 1, 0}, {0, 2, 1}};

  private final TableModel model;
  private final Workload workload;
  private final FieldExamples examples;
  private final Map<String, List<Workload.Sample>> samples = new LinkedHashMap<>();
  private final Map<String, Integer> claimed = new HashMap<>();
  private final Set<String> begun = new HashSet<>();

  private SampleValues(TableModel model, Workload workload) {
    this.model = model;
    this.workload = workload;
    this.examples = new FieldExamples(model, workload);
  }

  /** By type name, entities first. A made-up sample has no location. */
  static Map<String, List<Workload.Sample>> of(TableModel model, Workload workload) {
    SampleValues values = new SampleValues(model, workload);
    model.entities().forEach(values::addAfterParents);
    model.edges().forEach(values::add);
    return values.samples;
  }

  private void addAfterParents(ItemType item) {
    if (begun.add(item.typeName())) {
      item.parents().forEach(link -> addAfterParents(model.item(link.parent())));
      add(item);
    }
  }

  private void add(ItemType item) {
    List<Workload.Sample> given = workload.data(item.typeName()).samples();
    // Listed at once, since a sample may be the parent of the next.
    List<Workload.Sample> whole = new ArrayList<>();
    samples.put(item.typeName(), whole);
    if (given == null) {
      makeUp(item, whole);
      return;
    }
    for (Workload.Sample sample : given) {
      Map<String, Value> value = new LinkedHashMap<>(sample.attributes());
      fill(item, value, whole.size(), false);
      completeValues(item.structure(), value, whole.size());
      whole.add(new Workload.Sample(value, sample.location()));
    }
  }

  /** Fills the records that are inside these values, and drops those that are not stored. */
  private void completeValues(Structure structure, Map<String, Value> values, int number) {
    for (Field field : structure.fields()) {
      values.computeIfPresent(
          field.attribute(),
          (name, value) ->
              StoredForm.isOmitted(field, value) ? null : completed(field.type(), value, number));
    }
  }

  private Value completed(FieldType declared, Value value, int number) {
    FieldType type = declared.stored();
    if (type instanceof FieldType.ListOf list && value instanceof Value.ListOf given) {
      return new Value.ListOf(
          given.elements().stream().map(each -> completed(list.element(), each, number)).toList());
    }
    if (!(value instanceof Value.MapOf given)) {
      return value;
    }
    Map<String, Value> entries = new LinkedHashMap<>(given.entries());
    if (type instanceof FieldType.MapOf map) {
      entries.replaceAll((key, each) -> completed(map.value(), each, number));
    } else {
      Structure structure = model.structure(classOf(type, given));
      completeValues(structure, entries, number);
      structure.fields().stream()
          .filter(field -> field.required() && !given.entries().containsKey(field.attribute()))
          .forEach(field -> entries.put(field.attribute(), examples.ofNested(field, number)));
    }
    return new Value.MapOf(entries);
  }

  private static ClassRef classOf(FieldType type, Value.MapOf value) {
    if (type instanceof FieldType.Nested nested) {
      return nested.javaClass();
    }
    Value tag = value.entries().get(StoredForm.VARIANT);
    return ((FieldType.Sealed) type)
        .variants().stream()
            .filter(variant -> Value.string(variant.tag()).equals(tag))
            .findFirst()
            .orElseThrow()
            .javaClass();
  }

  private void makeUp(ItemType item, List<Workload.Sample> made) {
    List<Map<String, Value>> values = item.edge() == null ? blanks() : links(item.edge());
    for (int i = 0; i < values.size(); i++) {
      fill(item, values.get(i), i, i < MADE_UP - 1);
      made.add(new Workload.Sample(values.get(i), Location.NONE));
    }
    List<WhenClauses> conditions = conditions(item);
    for (int i = 0; i < conditions.size() && !values.isEmpty(); i++) {
      WhenClauses condition = conditions.get(i);
      if (values.stream().noneMatch(value -> holds(condition, value))) {
        satisfy(item, condition, values.get(i % values.size()));
      }
    }
  }

  private static List<Map<String, Value>> blanks() {
    return Stream.<Map<String, Value>>generate(LinkedHashMap::new).limit(MADE_UP).toList();
  }

  private List<Map<String, Value>> links(EdgeShape edge) {
    List<Map<String, Value>> links = new ArrayList<>();
    for (int[] nodes : edge.from().node().equals(edge.to().node()) ? LINKS_WITHIN_A_TYPE : LINKS) {
      Map<String, Value> link = new LinkedHashMap<>();
      boolean joined = true;
      for (EdgeShape.End end : edge.ends()) {
        joined &=
            refer(link, end.fields(), model.item(end.node()), nodes[edge.ends().indexOf(end)]);
      }
      if (joined) {
        links.add(link);
      }
    }
    return links;
  }

  /** Gives the fields the id of a sample that agrees with those that are set, if there is one. */
  private boolean refer(Map<String, Value> value, List<Field> fields, ItemType node, int choice) {
    List<Map<String, Value>> candidates = new ArrayList<>();
    for (Workload.Sample sample : samplesOf(node)) {
      Map<String, Value> id = new LinkedHashMap<>();
      for (int i = 0; i < fields.size(); i++) {
        Value part = sample.attributes().get(node.ids().get(i).attribute());
        id.put(fields.get(i).attribute(), requireNonNull(part));
      }
      if (id.entrySet().stream()
          .allMatch(
              part -> part.getValue().equals(value.getOrDefault(part.getKey(), part.getValue())))) {
        candidates.add(id);
      }
      if (candidates.size() > choice) {
        break;
      }
    }
    if (!candidates.isEmpty()) {
      value.putAll(candidates.get(candidates.size() - 1));
    }
    return !candidates.isEmpty();
  }

  private void fill(ItemType item, Map<String, Value> value, int number, boolean optionalToo) {
    Set<Field> references = new HashSet<>();
    for (ParentLink link : item.parents()) {
      Field field = link.field();
      references.add(field);
      if (field.required() || optionalToo) {
        // Two samples share a parent, unless that would give them one id or unique value.
        boolean own =
            field.equals(item.ids().get(item.ids().size() - 1))
                || item.uniques().stream().anyMatch(rule -> rule.field().equals(field));
        refer(value, link.fields(), model.item(link.parent()), own ? number : number / 2);
      }
    }
    for (Field field : item.fields()) {
      // A bean's version is null only until it is stored.
      boolean wanted =
          field.required()
              || field.equals(item.version())
              || (optionalToo && !references.contains(field));
      if (wanted && !value.containsKey(field.attribute())) {
        value.put(field.attribute(), examples.of(item, field, ordinal(item, field, number)));
      }
    }
  }

  /** The first two samples agree on what groups them, so that a query has several results. */
  private int ordinal(ItemType item, Field field, int number) {
    for (UniqueRule rule : item.uniques()) {
      if (rule.field().equals(field)) {
        return rule.namespace() == null
            ? number
            : claimed.merge(rule.namespace(), 1, Integer::sum) - 1;
      }
    }
    int position = item.ids().indexOf(field);
    boolean groups = position < 0 ? isQueriedBy(item, field) : position < item.ids().size() - 1;
    return groups && !isTime(field) ? number / 2 : number;
  }

  private boolean isQueriedBy(ItemType item, Field field) {
    return Stream.of(
            item.patterns().stream().map(QueryPattern::by),
            item.aggregates().stream().map(AggregateRule::by),
            members(item).map(CollectionPattern.Member::by))
        .flatMap(parts -> parts)
        .flatMap(List::stream)
        .anyMatch(part -> part.field().equals(field) && part.bucket() == null);
  }

  private static boolean isTime(Field field) {
    return field.type().stored() instanceof FieldType.ScalarOf type
        && (type.scalar() == Scalar.INSTANT || type.scalar() == Scalar.LOCAL_DATE_TIME);
  }

  private Stream<CollectionPattern.Member> members(ItemType item) {
    return model.collections().stream()
        .flatMap(collection -> collection.members().stream())
        .filter(member -> member.item().equals(item.javaClass()));
  }

  private List<WhenClauses> conditions(ItemType item) {
    return Stream.concat(
            item.patterns().stream().map(QueryPattern::when),
            members(item).map(CollectionPattern.Member::when))
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  private static boolean holds(WhenClauses condition, Map<String, Value> value) {
    return condition.clauses().stream()
        .allMatch(clause -> holds(clause, value.get(clause.field().attribute())));
  }

  private static boolean holds(WhenClauses.Clause clause, @Nullable Value value) {
    return switch (clause.operator()) {
      case PRESENT -> value != null;
      case ABSENT -> value == null;
      case IN -> value != null && clause.values().contains(value.display());
      case NOT_IN -> value != null && !clause.values().contains(value.display());
    };
  }

  private void satisfy(ItemType item, WhenClauses condition, Map<String, Value> value) {
    for (WhenClauses.Clause clause : condition.clauses()) {
      String attribute = clause.field().attribute();
      for (int i = 0; i <= clause.values().size() && !holds(clause, value.get(attribute)); i++) {
        Value candidate = examples.of(item, clause.field(), i);
        switch (clause.operator()) {
          case ABSENT -> value.remove(attribute);
          case IN ->
              value.put(
                  attribute,
                  new Value.Simple(((Value.Simple) candidate).type(), clause.values().get(0)));
          case PRESENT, NOT_IN -> value.put(attribute, candidate);
        }
      }
    }
  }

  private List<Workload.Sample> samplesOf(ItemType item) {
    return samples.getOrDefault(item.typeName(), List.of());
  }
}
