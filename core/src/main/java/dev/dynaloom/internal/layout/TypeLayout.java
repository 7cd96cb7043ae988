package dev.dynaloom.internal.layout;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One entity or edge.
 *
 * @param name the stored name
 * @param attributes every attribute that a value may have, key-only ones included
 * @param id the attributes that identify a value; an edge's are those of its ends
 * @param rows in the order of their roles
 * @param keyOnly attributes that are not stored, and are read back from the keys
 * @param echoes of those key-only attributes that have any
 * @param retired index key attributes that earlier revisions wrote, and that writers now remove
 * @param references an edge's ends (from, to, and via if there is one), then those to parents
 * @param swaps on a symmetric edge, each attribute of the from end (ids and copies) with its
 *     counterpart. Such an edge lists the rows of one end. The other end's are the same kinds, made
 *     from the value with these exchanged, and are in no index. Of the two orientations, the one
 *     with the lower main key is the main row
 * @param appendOnly whether a value is never changed or deleted, though it may expire
 * @param traits the attributes that have each trait
 * @param upgrades those that are not finished. Their sources and digests are among the attributes
 * @param oldestReadable the revision of the last finished upgrade, or 0. A row that is stamped
 *     below it may have only the old form
 */
public record TypeLayout(
    String name,
    Stamp stamp,
    List<String> attributes,
    List<String> id,
    List<RowLayout> rows,
    List<TypedAttribute> keyOnly,
    List<Echoes> echoes,
    List<String> retired,
    List<Reference> references,
    List<Swap> swaps,
    boolean appendOnly,
    Map<Trait, List<String>> traits,
    List<UpgradeLayout> upgrades,
    int oldestReadable) {

  /** What writes must know about an attribute. */
  public enum Trait {
    /** It is the version number. */
    VERSION,
    /** It is the expiry, in epoch seconds. */
    TTL,
    /** It is the time of the value's creation. */
    CREATED_AT,
    /** It is the time of the value's last change. */
    UPDATED_AT,
    /** It is such a time in epoch milliseconds, rather than an instant's text. */
    IN_MILLIS,
    /** It is a time in plain ISO 8601, whose year has a sign outside 0 to 9999. */
    ISO_TIME,
    /** It is such a time that a value which is older than the field goes without. */
    MAY_BE_UNDATED,
    /**
     * Its list elements may have unknown entries that no condition can rule out, so a write reads
     * it.
     */
    READ_TO_ASSIGN,
    /** It reads as a default where a row lacks it, which no condition on the row can see. */
    DEFAULTED,
    /** Children add to it, without a write of the value. Only the main row holds it. */
    TOTAL,
    /** It is retired, and was part of an upgrade rather than a key. */
    SUPERSEDED,
    /** It is superseded, and may hold what a restricted field held, so no read asks for it. */
    MAY_BE_SECRET,
    /** It is a copy that has been eventual in some revisions, and not in others. */
    SWITCHED_COPY,
    /** It is the id of the value's tenant. */
    TENANT,
    /** It is part of an id that can give the key of another type's row. */
    OVERLAPPING
  }

  /** Two attributes that trade values when a symmetric edge is seen from its other end. */
  public record Swap(String from, String to) {}

  /**
   * The indexes whose keys only repeat a key-only attribute, the oldest first. A writer that does
   * not know them leaves them stale.
   *
   * @param sourcesSince the revision since which the attribute's other keys have held it
   */
  public record Echoes(String attribute, int sourcesSince, List<Echo> indexes) {
    public Echoes {
      indexes = List.copyOf(indexes);
    }
  }

  /** An index whose keys have repeated a key-only attribute since that revision. */
  public record Echo(String index, int since) {}

  public TypeLayout {
    attributes = List.copyOf(attributes);
    id = List.copyOf(id);
    rows = List.copyOf(rows);
    keyOnly = List.copyOf(keyOnly);
    echoes = List.copyOf(echoes);
    retired = List.copyOf(retired);
    references = List.copyOf(references);
    swaps = List.copyOf(swaps);
    traits = Map.copyOf(traits);
    upgrades = List.copyOf(upgrades);
  }

  public static TypeLayout of(
      String name, List<String> attributes, List<String> id, List<RowLayout> rows) {
    return new TypeLayout(
        name,
        Stamp.FIRST,
        attributes,
        id,
        rows,
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        false,
        Map.of(),
        List.of(),
        0);
  }

  public TypeLayout withStamp(Stamp stamp) {
    return edited(copy -> copy.stamp = stamp);
  }

  public TypeLayout withRows(List<RowLayout> rows) {
    return edited(copy -> copy.rows = rows);
  }

  public TypeLayout withKeyOnly(List<TypedAttribute> keyOnly) {
    return edited(copy -> copy.keyOnly = keyOnly);
  }

  public TypeLayout withEchoes(List<Echoes> echoes) {
    return edited(copy -> copy.echoes = echoes);
  }

  public TypeLayout withRetired(List<String> retired) {
    return edited(copy -> copy.retired = retired);
  }

  public TypeLayout withReferences(List<Reference> references, List<Swap> swaps) {
    return edited(
        copy -> {
          copy.references = references;
          copy.swaps = swaps;
        });
  }

  public TypeLayout asAppendOnly() {
    return edited(copy -> copy.appendOnly = true);
  }

  public TypeLayout with(Trait trait, List<String> marked) {
    Map<Trait, List<String>> more = new HashMap<>(traits);
    more.put(trait, marked);
    return edited(copy -> copy.traits = more);
  }

  /** Also lists the attributes that the upgrades store beside the fields. */
  public TypeLayout withUpgrades(List<UpgradeLayout> upgrades, int oldestReadable) {
    Set<String> all = new LinkedHashSet<>(attributes);
    for (UpgradeLayout upgrade : upgrades) {
      all.addAll(upgrade.sources());
      all.add(upgrade.digest());
    }
    return edited(
        copy -> {
          copy.attributes = List.copyOf(all);
          copy.upgrades = upgrades;
          copy.oldestReadable = oldestReadable;
        });
  }

  /** Whether an unfinished upgrade makes the attribute, so that what a row stores may be stale. */
  public boolean isUpgraded(String attribute) {
    return upgrades.stream().anyMatch(upgrade -> upgrade.results().contains(attribute));
  }

  /** The attribute that names a value's tenant; null for a type that all tenants share. */
  public @Nullable String tenant() {
    return only(Trait.TENANT);
  }

  public List<String> having(Trait trait) {
    return traits.getOrDefault(trait, List.of());
  }

  public @Nullable String version() {
    return only(Trait.VERSION);
  }

  public @Nullable String ttl() {
    return only(Trait.TTL);
  }

  /** Whether it has retired an attribute that is no derived key, receipt or upgrade's. */
  public boolean mayHaveExpiredBefore() {
    return retired.stream()
        .anyMatch(
            name ->
                !name.matches("[GL]SI[0-9]+[PS]K|_in\\..*")
                    && !having(Trait.SUPERSEDED).contains(name));
  }

  public boolean hasTimestamps() {
    return traits.containsKey(Trait.CREATED_AT) || traits.containsKey(Trait.UPDATED_AT);
  }

  /** Whether a row at one of its keys may be another type's. */
  public boolean isOverlapping() {
    return traits.containsKey(Trait.OVERLAPPING);
  }

  public boolean isEdge() {
    return !references.isEmpty() && references.get(0).side() == Reference.Side.FROM;
  }

  /** An edge's references to the nodes that identify it. */
  public List<Reference> ends() {
    return references.stream().filter(Reference::isEnd).toList();
  }

  public List<Reference> parents() {
    return references.stream().filter(reference -> !reference.isEnd()).toList();
  }

  public boolean isSymmetric() {
    return !swaps.isEmpty();
  }

  public boolean keepsHistory() {
    return rows.get(rows.size() - 1).role() == RowLayout.Role.HISTORY;
  }

  /** Such a type comes from a table that other programs may still write to. */
  public boolean hasHandMadeKeys() {
    for (KeyTemplate template : main().key().templates()) {
      for (KeyPart.Field field : template.fields()) {
        if (field.encoding() == Encoding.RAW) {
          return true;
        }
      }
    }
    return false;
  }

  public RowLayout main() {
    return rows.get(0);
  }

  public RowLayout row(String kind) {
    for (RowLayout row : rows) {
      if (row.kind().equals(kind)) {
        return row;
      }
    }
    throw new IllegalArgumentException(name + " has no row of kind " + kind);
  }

  public List<RowLayout> rows(RowLayout.Role role) {
    return rows.stream().filter(row -> row.role() == role).toList();
  }

  private @Nullable String only(Trait trait) {
    return having(trait).isEmpty() ? null : having(trait).get(0);
  }

  private TypeLayout edited(Consumer<Editable> edit) {
    Editable copy = new Editable();
    edit.accept(copy);
    return new TypeLayout(
        copy.name,
        copy.stamp,
        copy.attributes,
        copy.id,
        copy.rows,
        copy.keyOnly,
        copy.echoes,
        copy.retired,
        copy.references,
        copy.swaps,
        copy.appendOnly,
        copy.traits,
        copy.upgrades,
        copy.oldestReadable);
  }

  private final class Editable {
    String name = name();
    Stamp stamp = stamp();
    List<String> attributes = attributes();
    List<String> id = id();
    List<RowLayout> rows = rows();
    List<TypedAttribute> keyOnly = keyOnly();
    List<Echoes> echoes = echoes();
    List<String> retired = retired();
    List<Reference> references = references();
    List<Swap> swaps = swaps();
    boolean appendOnly = appendOnly();
    Map<Trait, List<String>> traits = traits();
    List<UpgradeLayout> upgrades = upgrades();
    int oldestReadable = oldestReadable();
  }
}
