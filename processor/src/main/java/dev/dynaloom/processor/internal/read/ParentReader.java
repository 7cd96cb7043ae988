package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.ParentLink;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.model.TableSchema;
import dev.dynaloom.processor.internal.model.TotalRule;
import dev.dynaloom.processor.internal.model.WhenClauses;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/**
 * Reads one type's references, the copies through them, and its totals, once all types are known.
 */
record ParentReader(ReadContext context, TableSchema schema, ListedItems members, ItemType item) {

  /** Whether a {@code @Copy} names a {@code @References} field. */
  static boolean copiesFromParent(Fields fields, Property copy) {
    return fields.annotated("References").stream().anyMatch(reference -> isVia(copy, reference));
  }

  private static boolean isVia(Property copy, Property reference) {
    return copy.annotation("Copy").orElseThrow().string("via").equals(reference.name());
  }

  ItemType read() {
    Fields fields = members.of(item).fields();
    if (item.edge() == null) {
      fields.annotated("Copy").stream()
          .filter(copy -> !copiesFromParent(fields, copy))
          .forEach(copy -> reportStrayCopy(fields, copy));
    }
    List<ParentLink> parents =
        fields.annotated("References").stream()
            .flatMap(property -> link(fields, property).stream())
            .sorted(Comparator.comparing(link -> link.field().name()))
            .toList();
    List<TotalRule> totals =
        fields.annotated("TotalOf").stream()
            .flatMap(
                property -> fields.of(property).flatMap(field -> total(field, property)).stream())
            .sorted(Comparator.comparing(total -> total.field().name()))
            .toList();
    List<QueryPattern> patterns = new ArrayList<>(item.patterns());
    for (ParentLink link : parents) {
      if (!link.copies().isEmpty() && patterns.stream().noneMatch(link::isListedBy)) {
        patterns.add(listing(link, patterns));
      }
    }
    patterns.sort(Comparator.comparing(QueryPattern::name));
    return item.related(parents, totals, patterns);
  }

  private void reportStrayCopy(Fields fields, Property copy) {
    context.report(
        ReadProblem.BAD_COPY,
        fields.locate(copy),
        copy.name(),
        "'via' must name a field of "
            + fields.javaClass()
            + " that has @References, but is '"
            + copy.annotation("Copy").orElseThrow().string("via")
            + "'");
  }

  private Optional<ParentLink> link(Fields fields, Property property) {
    Field field = fields.of(property).orElse(null);
    Mirror annotation = property.annotation("References").orElseThrow();
    TypeMirror target = annotation.types("value").stream().findFirst().orElse(null);
    if (field == null || target == null) {
      return Optional.empty();
    }
    Consumer<String> refuse =
        reason ->
            context.report(
                ReadProblem.BAD_REFERENCE, field.location(), field, Classes.show(target), reason);
    if (members.isEdge(target)) {
      refuse.accept("that is an edge, and a parent is an entity");
      return Optional.empty();
    }
    ListedItems.Member parent =
        members.find(target, field.location()).filter(found -> !found.ids().isEmpty()).orElse(null);
    List<Field> within =
        fields.findAll(annotation.strings("within"), field.location()).orElse(null);
    if (parent == null || within == null) {
      return Optional.empty();
    }
    Field tenant = parent.fields().tenant().isPresent() ? item.tenant() : null;
    if (tenant == null && parent.fields().tenant().isPresent()) {
      refuse.accept(
          "that belongs to a tenant, and "
              + item.javaClass()
              + " is shared. Give it a @TenantField, which the reference then shares");
      return Optional.empty();
    }
    List<Field> named = Stream.concat(within.stream(), Stream.of(field)).toList();
    List<Field> parts =
        tenant == null || named.get(0).equals(tenant)
            ? named
            : Stream.concat(Stream.of(tenant), named.stream()).toList();
    Optional<String> mismatch = mismatch(parts, parent);
    mismatch.ifPresent(refuse);
    return mismatch.isPresent()
        ? Optional.empty()
        : Optional.of(
            new ParentLink(parent.fields().javaClass(), parts, copies(fields, property, parent)));
  }

  private static Optional<String> mismatch(List<Field> parts, ListedItems.Member parent) {
    List<Field> ids = parent.ids();
    if (parts.size() != ids.size() || Set.copyOf(parts).size() < parts.size()) {
      return Optional.of(
          "its id is "
              + ids
              + ", and the reference is made of "
              + parts
              + ". Put @References on the field that holds the last part, and list those that hold the earlier ones in 'within'");
    }
    return IntStream.range(0, ids.size())
        .filter(i -> !ids.get(i).type().matches(parts.get(i).type()))
        .mapToObj(
            i ->
                "'%s' is %s, but must have the type and converter of its id '%s', which is %s"
                    .formatted(
                        parts.get(i),
                        parts.get(i).type().javaType(),
                        ids.get(i),
                        ids.get(i).type().javaType()))
        .findFirst();
  }

  private static List<ParentLink.Repeat> copies(
      Fields fields, Property reference, ListedItems.Member parent) {
    List<ParentLink.Repeat> copies = new ArrayList<>();
    for (Property property : fields.annotated("Copy")) {
      Mirror copy = property.annotation("Copy").orElseThrow();
      Field field = fields.of(property).orElse(null);
      if (field != null && isVia(property, reference)) {
        parent
            .fields()
            .find(copy.stringOr("field", field.name()), field.location())
            .ifPresent(
                source -> copies.add(new ParentLink.Repeat(field, source, copy.flag("eventual"))));
      }
    }
    copies.sort(Comparator.comparing(copy -> copy.field().name()));
    return copies;
  }

  private Optional<TotalRule> total(Field field, Property property) {
    Mirror annotation = property.annotation("TotalOf").orElseThrow();
    Location location = field.location();
    Fields child =
        annotation.types("value").stream()
            .findFirst()
            .flatMap(named -> members.find(named, location))
            .map(ListedItems.Member::fields)
            .orElse(null);
    if (child == null) {
      return Optional.empty();
    }
    String summed = annotation.stringOrNull("sum");
    Field sum = summed == null ? null : child.find(summed, location).orElse(null);
    WhenClauses when = new PatternReader(context, schema, child).when(annotation, location);
    return child
        .find(annotation.string("via"), location)
        .map(via -> new TotalRule(field, child.javaClass(), via, sum, when));
  }

  /**
   * A change to the parent must reach every child, so there is a pattern that returns their keys.
   */
  private QueryPattern listing(ParentLink link, List<QueryPattern> patterns) {
    Location location = link.field().location();
    String name = "by" + GeneratedNames.capitalised(link.field().name());
    Set<String> taken = new HashSet<>();
    patterns.forEach(pattern -> taken.add(pattern.name()));
    while (taken.contains(name) || item.hasQueryNamed(name)) {
      name += "Keys";
    }
    // A shared parent has children in every tenant.
    boolean crosses = item.tenant() != null && !link.fields().contains(item.tenant());
    ClassRef key =
        new ClassRef(
            Classes.ref(context.root()).packageName(),
            List.of(item.keyClass()),
            item.javaClass().exported());
    return new QueryPattern(
        name,
        link.fields().stream().map(Part::of).toList(),
        List.of(),
        null,
        false,
        1,
        new Structure(key, item.ids(), item.ids(), location),
        false,
        false,
        false,
        crosses,
        null,
        location);
  }
}
