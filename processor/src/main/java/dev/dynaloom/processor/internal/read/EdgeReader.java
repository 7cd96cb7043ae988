package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeMirror;

/** Reads the ends and copies of one edge. */
final class EdgeReader {
  private final ReadContext context;
  private final ListedItems members;
  private final Fields fields;
  private final Map<EdgeShape.Role, ListedItems.Member> nodes = new HashMap<>();

  EdgeReader(ReadContext context, ListedItems members, Fields fields) {
    this.context = context;
    this.members = members;
    this.fields = fields;
  }

  /** Empty if an end is faulty. */
  Optional<EdgeShape> read(Mirror edge) {
    Optional<EdgeShape.End> from = end(EdgeShape.Role.FROM);
    Optional<EdgeShape.End> to = end(EdgeShape.Role.TO);
    boolean qualified = !fields.annotated("Via").isEmpty();
    Optional<EdgeShape.End> via = qualified ? end(EdgeShape.Role.VIA) : Optional.empty();
    List<EdgeShape.Copy> copies = new ArrayList<>();
    fields.annotated("Copy").stream()
        .filter(property -> !ParentReader.copiesFromParent(fields, property))
        .forEach(property -> copy(property).ifPresent(copies::add));
    copies.sort(Comparator.comparing(copy -> copy.field().name()));
    if (edge.flag("mirrored") && !edge.flag("reverse")) {
      context.report(
          ReadProblem.MISPLACED,
          fields.structure().location(),
          "Edge(reverse = false)",
          "a mirrored edge is stored at both ends. Remove 'reverse' or 'mirrored'");
    }
    if (from.isEmpty() || to.isEmpty() || (qualified && via.isEmpty())) {
      return Optional.empty();
    }
    return Optional.of(
        new EdgeShape(
            edge.stringOrNull("predicate"),
            edge.stringOrNull("inverse"),
            edge.flag("mirrored"),
            edge.flag("mirrored") || edge.flag("reverse"),
            edge.flag("enforced"),
            from.get(),
            to.get(),
            via.orElse(null),
            copies));
  }

  private static String annotation(EdgeShape.Role role) {
    return GeneratedNames.capitalised(role.label());
  }

  private Optional<EdgeShape.End> end(EdgeShape.Role role) {
    List<Property> properties = fields.annotated(annotation(role));
    if (properties.isEmpty()) {
      return fault(
          role,
          fields.structure().location(),
          "there is none. Put @" + annotation(role) + " on the field that holds the node's id");
    }
    if (properties.stream().anyMatch(property -> fields.of(property).isEmpty())) {
      return Optional.empty();
    }
    Location location = fields.locate(properties.get(0));
    List<TypeMirror> named =
        properties.stream()
            .flatMap(property -> mirror(property, role).types("value").stream())
            .toList();
    if (named.stream().map(Classes::show).distinct().count() != 1) {
      return fault(role, location, "its fields must all name the same entity");
    }
    if (members.isEdge(named.get(0))) {
      return fault(
          role, location, Classes.show(named.get(0)) + " is an edge, but an edge joins entities");
    }
    ListedItems.Member node =
        members.find(named.get(0), location).filter(found -> !found.ids().isEmpty()).orElse(null);
    if (node == null) {
      return Optional.empty();
    }
    nodes.put(role, node);
    List<Field> tenant = tenantFor(node, properties, role, location).orElse(null);
    if (tenant == null) {
      return Optional.empty();
    }
    List<Field> ids = node.ids().subList(tenant.size(), node.ids().size());
    List<Property> own =
        properties.stream().filter(property -> !property.has("TenantField")).toList();
    if (own.size() != ids.size()) {
      return fault(
          role,
          location,
          ids.isEmpty()
              ? node.fields().javaClass()
                  + " is the tenant's own row. Put @"
                  + annotation(role)
                  + " on the @TenantField alone"
              : "it needs one field for each id of "
                  + node.fields().javaClass()
                  + " "
                  + ids
                  + ", but has "
                  + own.size());
    }
    return match(role, own, node, ids)
        .map(
            matched ->
                new EdgeShape.End(
                    role,
                    node.fields().javaClass(),
                    Stream.concat(tenant.stream(), matched.stream()).toList()));
  }

  /** The edge's tenant field if the node has one too, and else none. Empty after a fault. */
  private Optional<List<Field>> tenantFor(
      ListedItems.Member node, List<Property> end, EdgeShape.Role role, Location location) {
    ClassRef name = node.fields().javaClass();
    if (node.fields().tenant().isEmpty()) {
      return end.stream().anyMatch(property -> property.has("TenantField"))
          ? fault(
              role,
              location,
              "a @TenantField can only refer to the tenant's own row, and "
                  + name
                  + " is shared. Remove its @Id, and mark that field @TenantField")
          : Optional.of(List.of());
    }
    if (fields.annotated("TenantField").isEmpty()) {
      return fault(
          role,
          location,
          name + " belongs to a tenant. Give the edge a @TenantField, which all its ends share");
    }
    return fields.tenant().map(List::of);
  }

  /** Puts the end's fields in the order of the node's ids. */
  private Optional<List<Field>> match(
      EdgeShape.Role role,
      List<Property> properties,
      ListedItems.Member node,
      List<Field> wantedIds) {
    List<String> ids = wantedIds.stream().map(Field::name).toList();
    boolean positional = properties.size() == 1 || fields.type().getKind() == ElementKind.RECORD;
    SortedMap<Integer, Field> matched = new TreeMap<>();
    for (int i = 0; i < properties.size(); i++) {
      Property property = properties.get(i);
      Field field = fields.of(property).orElseThrow();
      String id =
          mirror(property, role)
              .stringOr(
                  "id", positional && !ids.contains(field.name()) ? ids.get(i) : field.name());
      int position = ids.indexOf(id);
      if (position < 0 || matched.put(position, field) != null) {
        return fault(
            role,
            field.location(),
            "it is unclear which of the ids "
                + ids
                + " '"
                + field
                + "' holds. Name it with @"
                + annotation(role)
                + "(id)");
      }
      Field wanted = wantedIds.get(position);
      if (!wanted.type().matches(field.type())) {
        return fault(
            role,
            field.location(),
            "'"
                + field
                + "' is "
                + field.type().javaType()
                + ", but must have the type and converter of "
                + node.fields().javaClass()
                + "."
                + wanted
                + ", which is "
                + wanted.type().javaType());
      }
      if (roles(property).size() > 1) {
        return fault(
            role,
            field.location(),
            "'" + field + "' is part of two ends. Give each end its own fields");
      }
    }
    return Optional.of(List.copyOf(matched.values()));
  }

  private Optional<EdgeShape.Copy> copy(Property property) {
    Field field = fields.of(property).orElse(null);
    if (field == null) {
      return Optional.empty();
    }
    Mirror copy = property.annotation("Copy").orElseThrow();
    Map<String, EdgeShape.Role> ends = new HashMap<>();
    fields
        .properties()
        .forEach(
            each ->
                roles(each)
                    .forEach(
                        role ->
                            ends.merge(
                                each.name(),
                                role,
                                (one, other) -> isTenantRow(one) ? one : other)));
    String via = copy.string("via");
    EdgeShape.Role role = ends.get(via);
    if (role == null) {
      context.report(
          ReadProblem.BAD_COPY,
          field.location(),
          field,
          "'via' must name a @References field, or the field of one of the edge's ends "
              + new TreeSet<>(ends.keySet())
              + ", but is '"
              + via
              + "'");
      return Optional.empty();
    }
    return Optional.ofNullable(nodes.get(role))
        .flatMap(node -> node.fields().find(copy.stringOr("field", field.name()), field.location()))
        .map(source -> new EdgeShape.Copy(field, role, source, copy.flag("eventual")));
  }

  /** A tenant field may be marked for several ends, and alone it names this one. */
  private boolean isTenantRow(EdgeShape.Role role) {
    return nodes.containsKey(role) && nodes.get(role).ids().size() == 1;
  }

  private static List<EdgeShape.Role> roles(Property property) {
    return Arrays.stream(EdgeShape.Role.values())
        .filter(role -> property.has(annotation(role)))
        .toList();
  }

  private static Mirror mirror(Property property, EdgeShape.Role role) {
    return property.annotation(annotation(role)).orElseThrow();
  }

  private <T> Optional<T> fault(EdgeShape.Role role, Location location, String reason) {
    context.report(ReadProblem.BAD_END, location, annotation(role), fields.javaClass(), reason);
    return Optional.empty();
  }
}
