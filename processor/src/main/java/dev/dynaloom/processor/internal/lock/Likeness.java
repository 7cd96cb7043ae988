package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Transform;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/**
 * Tells whether two pinned things give the same stored rows, though they may be written
 * differently.
 */
final class Likeness {
  private Likeness() {}

  static boolean sameKeys(Lock.Keys left, Lock.Keys right) {
    return left.when().equals(right.when())
        && plain(left.partition()).equals(plain(right.partition()))
        && plain(left.sort()).equals(plain(right.sort()));
  }

  /** Whether the two own the same rows, with the same keys. */
  static boolean sameRows(Lock.Type left, Lock.Type right) {
    return left.rows().keySet().equals(right.rows().keySet())
        && left.rows().entrySet().stream()
            .allMatch(
                row ->
                    sameRow(
                        row.getValue(), Objects.requireNonNull(right.rows().get(row.getKey()))));
  }

  /** Whether stored values are still where the new type looks for them. */
  static boolean sameHome(Lock.Type left, Lock.Type right) {
    return Set.copyOf(left.id()).equals(Set.copyOf(right.id()))
        && sameKeys(left.main().key(), right.main().key());
  }

  /**
   * Whether rows have these keys only once they are written, rather than through their other
   * attributes.
   */
  static boolean needsWriting(Lock lock, Lock.Type type, Lock.Keys keys) {
    return keys.index() == null || !ownAttributes(lock, type, keys).isEmpty();
  }

  /** The attributes that exist only to put a row into that index. */
  static Set<String> ownAttributes(Lock lock, Lock.Type type, Lock.Keys keys) {
    Set<String> names = new TreeSet<>();
    lock.indexes().stream()
        .filter(index -> Objects.equals(index.name(), keys.index()))
        .forEach(index -> index.keys().forEach(key -> names.add(key.name())));
    lock.primary().keys().forEach(key -> names.remove(key.name()));
    names.removeIf(name -> type.attributes().containsKey(StoredShape.step(name)));
    return names;
  }

  private static boolean sameRow(Lock.Row left, Lock.Row right) {
    return left.only().equals(right.only())
        && left.indexes().size() == right.indexes().size()
        && left.placements().stream()
            .allMatch(
                keys ->
                    right
                        .placement(keys.index())
                        .filter(other -> sameKeys(keys, other))
                        .isPresent());
  }

  private static List<List<KeyPart>> plain(List<KeyTemplate> templates) {
    return templates.stream().map(t -> t.parts().stream().map(Likeness::plain).toList()).toList();
  }

  /** The width of a number shows only when it is sorted, and a format says all about a time. */
  private static KeyPart plain(KeyPart part) {
    if (part instanceof KeyPart.Shard shard) {
      return new KeyPart.Shard(
          shard.count(), shard.inputs().stream().map(f -> (KeyPart.Field) plain(f)).toList());
    }
    if (!(part instanceof KeyPart.Field field)) {
      return part;
    }
    return new KeyPart.Field(
        field.attribute(),
        field.type().isNumber() && field.encoding() != Encoding.SORTED
            ? ScalarType.DECIMAL
            : field.type(),
        field.encoding(),
        field.format() == null ? field.transform() : Transform.NONE,
        field.format());
  }
}
