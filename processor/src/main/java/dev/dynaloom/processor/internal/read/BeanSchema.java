package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.DeclaredIndex;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Scalar;
import dev.dynaloom.processor.internal.model.TableSchema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds to what {@code @Table} says the keys and indexes that its beans' annotations declare. */
final class BeanSchema {
  private static final List<String> ORDERS = List.of("FIRST", "SECOND", "THIRD", "FOURTH");

  private final Mirror table;
  private final TableSchema declared;
  private final ReadContext context;
  private final Map<Role, Claim> claims = new HashMap<>();
  private final Set<String> indexes = new TreeSet<>();
  private final Set<String> numeric;

  /** What attributes can be for: a key of the table or of an index, or the time to live. */
  private record Role(String option, @Nullable String index) {
    @Override
    public String toString() {
      return index == null ? "the table's " + option : "the " + option + " of index " + index;
    }
  }

  /** The attributes that fill a role, and who says so. */
  private record Claim(List<String> attributes, String source) {}

  private BeanSchema(Mirror table, TableSchema declared, ReadContext context) {
    this.table = table;
    this.declared = declared;
    this.context = context;
    this.numeric = new TreeSet<>(declared.numericKeys());
    for (String option : List.of("partitionKey", "sortKey", "ttlAttribute")) {
      if (table.isGiven(option)) {
        List<String> given = Stream.ofNullable(table.stringOrNull(option)).toList();
        claims.put(new Role(option, null), new Claim(given, "@Table"));
      }
    }
    for (DeclaredIndex index : declared.indexes()) {
      claims.put(new Role("partitionKey", index.name()), new Claim(index.partitionKey(), "@Index"));
      claims.put(new Role("sortKey", index.name()), new Claim(index.sortKey(), "@Index"));
    }
  }

  /**
   * Returns the whole schema, and reports what contradicts it.
   *
   * @param beans those of the table's entities and edges that are beans
   */
  static TableSchema complete(
      Mirror table,
      TableSchema declared,
      List<Fields> beans,
      Location location,
      ReadContext context) {
    BeanSchema schema = new BeanSchema(table, declared, context);
    beans.forEach(schema::add);
    boolean ownKeys =
        beans.stream()
            .flatMap(bean -> bean.properties().stream())
            .anyMatch(property -> property.enhanced(Enhanced.PARTITION_KEY).isPresent());
    return schema.result(ownKeys, location);
  }

  private void add(Fields bean) {
    Map<Role, List<Property>> roles = new LinkedHashMap<>();
    for (Property property : bean.properties()) {
      roles(property)
          .forEach(role -> roles.computeIfAbsent(role, none -> new ArrayList<>()).add(property));
    }
    roles.forEach(
        (role, properties) -> {
          properties.sort(Comparator.comparingInt(property -> position(property, role)));
          claim(bean, role, properties);
        });
  }

  private static Set<Role> roles(Property property) {
    Set<Role> roles = new LinkedHashSet<>();
    property
        .enhanced(Enhanced.PARTITION_KEY)
        .ifPresent(found -> roles.add(new Role("partitionKey", null)));
    property.enhanced(Enhanced.SORT_KEY).ifPresent(found -> roles.add(new Role("sortKey", null)));
    property.annotation("Ttl").ifPresent(found -> roles.add(new Role("ttlAttribute", null)));
    for (String option : List.of("partitionKey", "sortKey")) {
      indexKeys(property, option)
          .flatMap(found -> found.strings("indexNames").stream())
          .forEach(index -> roles.add(new Role(option, index)));
    }
    return roles;
  }

  private static Stream<Mirror> indexKeys(Property property, String option) {
    return property
        .allEnhanced(
            option.equals("sortKey") ? Enhanced.INDEX_SORT_KEY : Enhanced.INDEX_PARTITION_KEY)
        .stream();
  }

  /** Its place in a key of several attributes, from 0; or -1 if it states none. */
  private static int position(Property property, Role role) {
    return indexKeys(property, role.option())
        .filter(found -> role.index() != null && found.strings("indexNames").contains(role.index()))
        .map(found -> ORDERS.indexOf(found.constant("order")))
        .findFirst()
        .orElse(-1);
  }

  private void claim(Fields bean, Role role, List<Property> properties) {
    List<String> attributes = properties.stream().map(BeanKeys::attribute).toList();
    Consumer<String> refuse =
        reason ->
            context.report(
                ReadProblem.BAD_BEAN,
                bean.locate(properties.get(0)),
                bean.type().getSimpleName(),
                reason);
    if (properties.size() > 1
        && IntStream.range(0, properties.size())
            .anyMatch(i -> position(properties.get(i), role) != i)) {
      refuse.accept(
          "each of "
              + attributes
              + " is "
              + role
              + (role.index() == null
                  ? ". Mark only one"
                  : ". Give them an order, from Order.FIRST on"));
    }
    Claim other = claims.putIfAbsent(role, new Claim(attributes, bean.javaClass().toString()));
    if (other != null && !other.attributes().equals(attributes)) {
      refuse.accept(
          "it has %s as %s, but %s has %s. Make them agree"
              .formatted(
                  attributes,
                  role,
                  other.source(),
                  other.attributes().isEmpty() ? "none" : other.attributes()));
      return;
    }
    Optional.ofNullable(role.index()).ifPresent(indexes::add);
    properties.stream()
        .flatMap(property -> bean.of(property).stream())
        .filter(field -> !role.option().equals("ttlAttribute") && !field.numberAsString())
        .filter(field -> field.type().storesScalar(Scalar::isNumber))
        .forEach(field -> numeric.add(field.attribute()));
  }

  /** A table whose beans name its keys has no sort key or type attribute that nobody names. */
  private TableSchema result(boolean ownKeys, Location location) {
    String partitionKey = only("partitionKey").orElse(declared.partitionKey());
    List<DeclaredIndex> all = new ArrayList<>(declared.indexes());
    for (String name : indexes) {
      if (declared.index(name).isEmpty()) {
        List<String> partition = attributes(new Role("partitionKey", name));
        all.add(
            new DeclaredIndex(
                name,
                partition.isEmpty(),
                partition.isEmpty() ? List.of(partitionKey) : partition,
                attributes(new Role("sortKey", name)),
                null,
                location));
      }
    }
    all.sort(Comparator.comparing(DeclaredIndex::name));
    return new TableSchema(
        partitionKey,
        only("sortKey").orElse(ownKeys ? null : declared.sortKey()),
        ownKeys && !table.isGiven("typeAttribute") ? null : declared.typeAttribute(),
        only("ttlAttribute").orElse(declared.ttlAttribute()),
        List.copyOf(numeric),
        declared.binaryKeys(),
        all,
        declared.enhancedClient());
  }

  private Optional<String> only(String option) {
    return attributes(new Role(option, null)).stream().findFirst();
  }

  private List<String> attributes(Role role) {
    Claim claim = claims.get(role);
    return claim == null ? List.of() : claim.attributes();
  }
}
