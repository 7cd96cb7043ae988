package dev.dynaloom.internal.layout;

import java.util.List;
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
 * @param version the attribute of the version number
 * @param ttl the attribute of the expiry, in epoch seconds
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
    @Nullable String version,
    @Nullable String ttl) {

  public TypeLayout {
    attributes = List.copyOf(attributes);
    id = List.copyOf(id);
    rows = List.copyOf(rows);
    keyOnly = List.copyOf(keyOnly);
    retired = List.copyOf(retired);
  }

  public static TypeLayout of(
      String name, List<String> attributes, List<String> id, List<RowLayout> rows) {
    return new TypeLayout(
        name, Stamp.FIRST, attributes, id, rows, List.of(), List.of(), null, null, null);
  }

  public TypeLayout withStamp(Stamp stamp) {
    return new TypeLayout(name, stamp, attributes, id, rows, keyOnly, retired, edge, version, ttl);
  }

  public TypeLayout withKeyOnly(List<TypedAttribute> keyOnly) {
    return new TypeLayout(name, stamp, attributes, id, rows, keyOnly, retired, edge, version, ttl);
  }

  public TypeLayout withRetired(List<String> retired) {
    return new TypeLayout(name, stamp, attributes, id, rows, keyOnly, retired, edge, version, ttl);
  }

  public TypeLayout withEdge(EdgeLayout edge) {
    return new TypeLayout(name, stamp, attributes, id, rows, keyOnly, retired, edge, version, ttl);
  }

  public TypeLayout withVersion(String version) {
    return new TypeLayout(name, stamp, attributes, id, rows, keyOnly, retired, edge, version, ttl);
  }

  public TypeLayout withTtl(String ttl) {
    return new TypeLayout(name, stamp, attributes, id, rows, keyOnly, retired, edge, version, ttl);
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
}
