package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.AggregateRule;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.model.TableSchema;
import dev.dynaloom.processor.internal.model.UniqueRule;
import dev.dynaloom.processor.internal.model.WhenClauses;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads the access patterns, unique fields and aggregates of one entity or edge. */
record PatternReader(ReadContext context, TableSchema schema, Fields fields) {

  /** The {@code by}, {@code sortBy} and {@code when} that patterns and members have in common. */
  record Selection(List<Part> by, List<Part> sortBy, @Nullable WhenClauses when) {}

  List<QueryPattern> patterns() {
    List<QueryPattern> patterns = new ArrayList<>();
    for (ReadContext.Placed placed : context.annotations(fields.type(), "AccessPattern")) {
      if (placed.annotation().string("of").isEmpty()) {
        pattern(placed.annotation(), placed.location()).ifPresent(patterns::add);
      }
    }
    patterns.sort(Comparator.comparing(QueryPattern::name));
    return patterns;
  }

  private Optional<QueryPattern> pattern(Mirror annotation, Location location) {
    String name = annotation.string("name");
    context.checkIdentifier(name, "the name of a method", "@AccessPattern(name)", location);
    Optional<Selection> selection = selection(annotation.strings("by"), annotation, location);
    Structure returns = returns(annotation, location);
    String index = SchemaReader.index(annotation, schema, location, context);
    return selection.map(
        found ->
            new QueryPattern(
                name,
                found.by(),
                found.sortBy(),
                found.when(),
                annotation.flag("consistent"),
                annotation.number("shards"),
                returns,
                annotation.flag("local"),
                annotation.flag("ownIndex"),
                annotation.flag("scan"),
                annotation.flag("acrossTenants"),
                index,
                location));
  }

  Optional<Selection> selection(List<String> byTexts, Mirror annotation, Location location) {
    Optional<List<Part>> by =
        fields.parts(byTexts, location).map(parts -> scoped(parts, annotation));
    Optional<List<Part>> sortBy = fields.parts(annotation.strings("sortBy"), location);
    WhenClauses when = when(annotation, location);
    return when == null && !annotation.string("when").isBlank()
        ? Optional.empty()
        : by.flatMap(
            equal ->
                sortBy.map(sorted -> new Selection(equal, sorted, withIndexedOnly(when, sorted))));
  }

  /**
   * Any property of a bean can be null, and its author knows that its index then lacks the item.
   */
  private @Nullable WhenClauses withIndexedOnly(@Nullable WhenClauses when, List<Part> sortBy) {
    SortedMap<String, WhenClauses.Clause> clauses = new TreeMap<>();
    for (Part part : sortBy) {
      Field field = part.field();
      if (schema.enhancedClient()
          && !field.required()
          && schema.indexes().stream()
              .anyMatch(index -> index.sortKey().contains(field.attribute()))) {
        clauses.put(
            field.name(), new WhenClauses.Clause(field, WhenClauses.Operator.PRESENT, List.of()));
      }
    }
    if (clauses.isEmpty()) {
      return when;
    }
    if (when != null) {
      when.clauses().forEach(clause -> clauses.put(clause.field().name(), clause));
    }
    return new WhenClauses(List.copyOf(clauses.values()));
  }

  private List<Part> scoped(List<Part> parts, Mirror annotation) {
    return annotation.flag("acrossTenants") ? parts : fields.ledByTenant(parts);
  }

  /** Null if there is none, or it has a mistake, which is then reported. */
  @Nullable WhenClauses when(Mirror annotation, Location location) {
    String text = annotation.string("when");
    try {
      return text.isBlank() ? null : WhenParser.parse(text, name -> fields.find(name, location));
    } catch (Refusal refusal) {
      refusal.ifNew(reason -> context.report(ReadProblem.BAD_WHEN, location, text, reason));
      return null;
    }
  }

  List<UniqueRule> uniques() {
    List<UniqueRule> rules = new ArrayList<>();
    for (Property property : fields.annotated("Unique")) {
      Mirror unique = property.annotation("Unique").orElseThrow();
      fields.of(property).flatMap(field -> unique(field, unique)).ifPresent(rules::add);
    }
    rules.sort(Comparator.comparing(rule -> rule.field().name()));
    return rules;
  }

  private Optional<UniqueRule> unique(Field field, Mirror unique) {
    WhenClauses when = when(unique, field.location());
    return fields
        .findAll(unique.strings("within"), field.location())
        .map(
            within ->
                new UniqueRule(
                    field,
                    scoped(within.stream().map(Part::of).toList(), unique).stream()
                        .map(Part::field)
                        .toList(),
                    unique.flag("ignoreCase"),
                    unique.flag("acrossTenants"),
                    unique.stringOrNull("namespace"),
                    when,
                    field.location()));
  }

  private @Nullable Structure returns(Mirror annotation, Location location) {
    TypeMirror named = annotation.types("returns").stream().findFirst().orElse(null);
    if (named == null
        || named.getKind() == TypeKind.VOID
        || Classes.element(named).equals(Optional.of(fields.type()))) {
      return null;
    }
    Consumer<String> refuse =
        reason ->
            context.report(
                ReadProblem.BAD_RETURNS,
                location,
                annotation.string("name"),
                Classes.show(named),
                reason);
    TypeElement type =
        Classes.element(named)
            .filter(
                found ->
                    found.getKind() == ElementKind.RECORD && !found.getRecordComponents().isEmpty())
            .orElse(null);
    if (type == null) {
      refuse.accept("it must be a record with some of the fields of " + fields.javaClass());
      return null;
    }
    Classes.whyNotInstantiable(type, context).ifPresent(refuse);
    context.deprecations().note(type);
    return Fields.all(
            Shape.ofRecord(type).properties(),
            component -> fields.projected(component, context.locate(component, type), refuse))
        .map(all -> new Structure(Classes.ref(type), all, all, context.locate(type, "")))
        .orElse(null);
  }

  List<AggregateRule> aggregates() {
    List<AggregateRule> aggregates = new ArrayList<>();
    GroupPatternReader groups = new GroupPatternReader(context, fields);
    groups.checkNames();
    for (ReadContext.Placed placed : context.annotations(fields.type(), "Aggregate")) {
      Mirror annotation = placed.annotation();
      Location location = placed.location();
      context.checkIdentifier(
          annotation.string("name"), "the name of a method", "@Aggregate(name)", location);
      List<Field> sum = figures(annotation.strings("sum"), location);
      List<Field> min = figures(annotation.strings("min"), location);
      List<Field> max = figures(annotation.strings("max"), location);
      fields
          .parts(annotation.strings("by"), location)
          .ifPresent(
              by ->
                  aggregates.add(
                      new AggregateRule(
                          annotation.string("name"),
                          fields.ledByTenant(by),
                          when(annotation, location),
                          sum,
                          min,
                          max,
                          groups.over(annotation.string("name"), sum),
                          location)));
    }
    aggregates.sort(Comparator.comparing(AggregateRule::name));
    return aggregates;
  }

  private List<Field> figures(List<String> names, Location location) {
    return fields.findAll(List.copyOf(new TreeSet<>(names)), location).orElse(List.of());
  }
}
