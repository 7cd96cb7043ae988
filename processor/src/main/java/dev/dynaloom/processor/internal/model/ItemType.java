package dev.dynaloom.processor.internal.model;

import static java.util.stream.Collectors.toSet;

import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.layout.AttributeType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An entity or an edge.
 *
 * @param typeName its name in keys and in the type attribute
 * @param accessor the generated table's method for it
 * @param keyClass the simple name of its generated key class
 * @param ids an entity's id fields in order; for an edge the fields of its from, to and via ends
 * @param tenant its {@code @TenantField}, which is the first of {@code ids}; null if it is shared
 * @param edge null for an entity
 * @param patterns by name
 * @param uniques by field name
 * @param aggregates by name
 * @param keys hand-made keys: the table's first, if any, then by index name
 * @param parents by field name
 * @param totals by field name
 * @param upgrades by the name of the converter
 */
public record ItemType(
    Structure structure,
    String typeName,
    String accessor,
    String keyClass,
    List<Field> ids,
    @Nullable Field tenant,
    @Nullable EdgeShape edge,
    List<QueryPattern> patterns,
    List<UniqueRule> uniques,
    @Nullable Field version,
    Versioning versioning,
    @Nullable Field ttl,
    @Nullable Field createdAt,
    @Nullable Field updatedAt,
    Retention retention,
    List<AggregateRule> aggregates,
    List<HandKeys> keys,
    List<ParentLink> parents,
    List<TotalRule> totals,
    List<Upgrade> upgrades,
    Location location) {
  public ItemType {
    ids = List.copyOf(ids);
    patterns = List.copyOf(patterns);
    uniques = List.copyOf(uniques);
    aggregates = List.copyOf(aggregates);
    keys = List.copyOf(keys);
    parents = List.copyOf(parents);
    totals = List.copyOf(totals);
    upgrades = List.copyOf(upgrades);
  }

  /** What happens to a value when it is changed. */
  public enum Retention {
    /** It is replaced. */
    LATEST,
    /** It is never changed or deleted, though it may expire. */
    APPEND_ONLY,
    /** It stays in a trail of versions. */
    HISTORY,
    /** It stays in a trail of versions, and the next one can be drafted. */
    HISTORY_WITH_DRAFTS;

    public boolean keepsHistory() {
      return this == HISTORY || this == HISTORY_WITH_DRAFTS;
    }
  }

  public ClassRef javaClass() {
    return structure.javaClass();
  }

  public List<Field> fields() {
    return structure.fields();
  }

  /** The hand-made keys in the table itself, or empty if the planner derives them. */
  public Optional<HandKeys> tableKeys() {
    return keys.stream().filter(candidate -> candidate.index() == null).findFirst();
  }

  /** The fields that repeat a field of a node or a parent. */
  public Set<Field> copies() {
    Stream<Field> ofNodes =
        edge == null ? Stream.of() : edge.copies().stream().map(EdgeShape.Copy::field);
    Stream<Field> ofParents =
        parents.stream().flatMap(link -> link.copies().stream()).map(ParentLink.Repeat::field);
    return Stream.concat(ofNodes, ofParents).collect(toSet());
  }

  public ScalarType keyTypeOf(Field field) {
    return field.equals(ttl())
        ? ScalarType.LONG
        : field.member().type().keyType().orElse(ScalarType.TEXT);
  }

  public AttributeType attributeTypeOf(Field field) {
    ScalarType type = keyTypeOf(field);
    return type.isNumber() && field.numberAsString() ? AttributeType.S : AttributeType.of(type);
  }

  public boolean isTotal(Field field) {
    return totals.stream().anyMatch(total -> total.field().equals(field));
  }

  /** Whether the pattern was added for a reference's copies. It returns the generated key. */
  public boolean isImplied(QueryPattern pattern) {
    return parents.stream().anyMatch(link -> link.field().location().equals(pattern.location()));
  }

  /** Its own patterns, then those over its aggregates. */
  public List<QueryPattern> allPatterns() {
    return Stream.concat(
            patterns.stream(), aggregates.stream().flatMap(rule -> rule.patterns().stream()))
        .toList();
  }

  /** Whether the pattern is sorted by a total. */
  public boolean isRanking(QueryPattern pattern) {
    return pattern.sortBy().size() == 1 && isTotal(pattern.sortBy().get(0).field());
  }

  /** Whether the stream's consumer keeps any of its copies. */
  public boolean copiesEventually() {
    return parents.stream().anyMatch(ParentLink::isEventual)
        || (edge != null && edge.copies().stream().anyMatch(EdgeShape.Copy::eventual));
  }

  /** The type with what could be read only once all types were known. */
  public ItemType related(
      List<ParentLink> parents, List<TotalRule> totals, List<QueryPattern> patterns) {
    return new ItemType(
        structure,
        typeName,
        accessor,
        keyClass,
        ids,
        tenant,
        edge,
        patterns,
        uniques,
        version,
        versioning,
        ttl,
        createdAt,
        updatedAt,
        retention,
        aggregates,
        keys,
        parents,
        totals,
        upgrades,
        location);
  }

  /** Whether Dynaloom keeps the field, so that no update can name it. */
  public boolean isManaged(Field field) {
    return ids.contains(field)
        || field.equals(version)
        || copies().contains(field)
        || isTotal(field)
        || timestamps().contains(field);
  }

  /** The fields that the table's clock sets. */
  public List<Field> timestamps() {
    return Stream.of(createdAt, updatedAt).filter(Objects::nonNull).distinct().toList();
  }

  /**
   * Whether a pattern or an aggregate has the name, so that its store gains no write of that name.
   */
  public boolean hasQueryNamed(String name) {
    return Stream.concat(
            allPatterns().stream().map(QueryPattern::name),
            aggregates.stream().map(AggregateRule::name))
        .anyMatch(name::equals);
  }

  /** The fields that only its upgrades still store. */
  public List<Field> sources() {
    return upgrades.stream().flatMap(upgrade -> upgrade.sources().stream()).toList();
  }

  /** The templates of all its hand-made keys. */
  public List<Template> templates() {
    return keys.stream().flatMap(each -> each.templates().stream()).toList();
  }
}
