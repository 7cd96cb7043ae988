package dev.dynaloom.tools.internal.operation;

import dev.dynaloom.internal.layout.EdgeLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * When the runtime can write a value without reading it first. The acceptance tests hold these
 * rules to the requests that it sends.
 */
public final class WriteRules {
  private WriteRules() {}

  /** Whether the write reads the value's main row; {@code changed} matters for an update. */
  public static boolean readsFirst(
      Layout layout, TypeLayout type, ApiOperation.Kind write, Collection<String> changed) {
    if (write == ApiOperation.Kind.CREATE) {
      return false;
    }
    boolean blind =
        switch (write) {
          case PUT -> isBlindPut(layout, type);
          case UPDATE -> isBlindUpdate(layout, type, changed);
          default -> ownsOnly(type, RowLayout.Role.MIRROR);
        };
    return !blind || !type.keyOnly().isEmpty();
  }

  /** The ends whose nodes a link or put reads, to copy from them. */
  public static List<EdgeLayout.End> copiedEnds(TypeLayout type) {
    return Edges.endsOf(type).stream().filter(end -> !end.copies().isEmpty()).toList();
  }

  /** The ends at whose nodes a link is counted. */
  public static List<EdgeLayout.End> countedEnds(TypeLayout type) {
    return Edges.endsOf(type).stream().filter(end -> end.counter() != null).toList();
  }

  /** The edges that copy one of these attributes of a node. */
  public static List<Edges.End> copiers(
      Layout layout, TypeLayout node, Collection<String> changed) {
    return Edges.at(layout, node.name()).stream()
        .filter(at -> at.end().copies().stream().anyMatch(copy -> changed.contains(copy.source())))
        .toList();
  }

  private static boolean isBlindPut(Layout layout, TypeLayout type) {
    return ownsOnly(type, RowLayout.Role.MAIN)
        && !isSymmetric(type)
        && countedEnds(type).isEmpty()
        && copiers(layout, type, type.attributes()).isEmpty();
  }

  private static boolean isBlindUpdate(Layout layout, TypeLayout type, Collection<String> named) {
    Set<String> known = new HashSet<>(named);
    known.addAll(type.id());
    Set<String> changed = new HashSet<>(named);
    if (type.version() != null) {
      known.remove(type.version());
      changed.add(type.version());
    }
    Predicate<Placement> unaffected = keys -> Collections.disjoint(keys.inputs(), changed);
    return ownsOnly(type, RowLayout.Role.GUARD)
        && !isSymmetric(type)
        && copiers(layout, type, changed).isEmpty()
        && type.rows(RowLayout.Role.GUARD).stream()
            .allMatch(guard -> unaffected.test(guard.key()) && !changed.contains(type.ttl()))
        && type.main().indexes().stream()
            .allMatch(
                keys ->
                    unaffected.test(keys)
                        || (known.containsAll(keys.inputs()) && !sharesAKey(layout, type, keys)));
  }

  /** Whether another index has a key attribute that a row has only in order to be in this one. */
  private static boolean sharesAKey(Layout layout, TypeLayout type, Placement keys) {
    List<TypedAttribute> own = new ArrayList<>(layout.index(keys.index()).keys());
    own.removeAll(layout.primary().keys());
    own.removeIf(
        key -> type.attributes().contains(key.name()) || key.name().equals(layout.typeAttribute()));
    return type.main().indexes().stream()
        .filter(other -> !other.equals(keys))
        .anyMatch(other -> !Collections.disjoint(own, layout.index(other.index()).keys()));
  }

  private static boolean ownsOnly(TypeLayout type, RowLayout.Role besidesMain) {
    return type.rows().stream().skip(1).allMatch(row -> row.role() == besidesMain);
  }

  private static boolean isSymmetric(TypeLayout type) {
    return type.edge() != null && type.edge().isSymmetric();
  }
}
