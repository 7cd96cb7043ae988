package dev.dynaloom.internal.layout;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One entity or edge.
 *
 * @param name the stored name
 * @param attributes every attribute that a value may have, key-only ones included
 * @param id the attributes that identify a value; an edge's are those of its ends
 * @param rows the main row first
 * @param keyOnly attributes that are not stored, and are read back from the keys
 * @param retired index key attributes that earlier revisions wrote, and that writers now remove
 * @param appendOnly whether a value is never changed or deleted, though it may expire
 * @param traits the attributes that have each trait
 */
public record TypeLayout(
    String name,
    Stamp stamp,
    List<String> attributes,
    List<String> id,
    List<RowLayout> rows,
    List<TypedAttribute> keyOnly,
    List<String> retired,
    @Nullable EdgeLayout edge,
    boolean appendOnly,
    Map<Trait, List<String>> traits) {

  /** What writes must know about an attribute. */
  public enum Trait {
    /** It is the version number. */
    VERSION,
    /** It is the expiry, in epoch seconds. */
    TTL,
    /**
     * Its list elements may have unknown entries that no condition can rule out, so a write reads
     * it.
     */
    READ_TO_ASSIGN
  }

  public TypeLayout {
    attributes = List.copyOf(attributes);
    id = List.copyOf(id);
    rows = List.copyOf(rows);
    keyOnly = List.copyOf(keyOnly);
    retired = List.copyOf(retired);
    traits = Map.copyOf(traits);
  }

  public static TypeLayout of(
      String name, List<String> attributes, List<String> id, List<RowLayout> rows) {
    return new TypeLayout(
        name, Stamp.FIRST, attributes, id, rows, List.of(), List.of(), null, false, Map.of());
  }

  public TypeLayout withStamp(Stamp stamp) {
    return new TypeLayout(
        name, stamp, attributes, id, rows, keyOnly, retired, edge, appendOnly, traits);
  }

  public TypeLayout withRows(List<RowLayout> rows) {
    return new TypeLayout(
        name, stamp, attributes, id, rows, keyOnly, retired, edge, appendOnly, traits);
  }

  public TypeLayout withKeyOnly(List<TypedAttribute> keyOnly) {
    return new TypeLayout(
        name, stamp, attributes, id, rows, keyOnly, retired, edge, appendOnly, traits);
  }

  public TypeLayout withRetired(List<String> retired) {
    return new TypeLayout(
        name, stamp, attributes, id, rows, keyOnly, retired, edge, appendOnly, traits);
  }

  public TypeLayout withEdge(EdgeLayout edge) {
    return new TypeLayout(
        name, stamp, attributes, id, rows, keyOnly, retired, edge, appendOnly, traits);
  }

  public TypeLayout asAppendOnly() {
    return new TypeLayout(name, stamp, attributes, id, rows, keyOnly, retired, edge, true, traits);
  }

  public TypeLayout with(Trait trait, List<String> marked) {
    Map<Trait, List<String>> more = new HashMap<>(traits);
    more.put(trait, marked);
    return new TypeLayout(
        name, stamp, attributes, id, rows, keyOnly, retired, edge, appendOnly, more);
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
}
