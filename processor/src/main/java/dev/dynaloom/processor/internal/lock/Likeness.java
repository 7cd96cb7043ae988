package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Transform;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells whether two pinned things give the same stored rows, though they may be written
 * differently.
 */
final class Likeness {
  private Likeness() {}

  /**
   * Whether they differ at most in which formatted times are named by their bucket. That follows
   * from the patterns, and release 0.1.0 named more of them so.
   */
  static boolean sameLocks(Lock left, Lock right) {
    return withoutBuckets(left).equals(withoutBuckets(right));
  }

  private static Lock withoutBuckets(Lock lock) {
    SortedMap<String, Lock.Type> types = new TreeMap<>(lock.types());
    types.replaceAll((name, type) -> type.mapKeys(keys -> keys.mapParts(Likeness::withoutBucket)));
    return lock.with(types, lock.moving());
  }

  private static KeyPart withoutBucket(KeyPart part) {
    return part instanceof KeyPart.Field time && time.timePattern() != null ? plain(time) : part;
  }

  /** Whether rows stored under the earlier keys have the later ones. */
  static boolean sameKeys(Lock.Keys earlier, Lock.Keys later) {
    return earlier.when().equals(later.when())
        && plain(earlier.partition()).equals(plain(later.partition()))
        && plain(earlier.sort()).equals(plain(later.sort()))
        && keepsPositions(orders(earlier), orders(later));
  }

  /** Constants at the end of an {@code ordinal} leave the others where they were. */
  private static boolean keepsPositions(List<List<String>> earlier, List<List<String>> later) {
    return IntStream.range(0, earlier.size())
        .allMatch(i -> Collections.indexOfSubList(later.get(i), earlier.get(i)) == 0);
  }

  private static List<List<String>> orders(Lock.Keys keys) {
    return keys.placement().templates().stream()
        .flatMap(template -> template.fields().stream())
        .map(field -> field.modifiers().order())
        .toList();
  }

  /** Returns an earlier row's like of these keys. It may have several in one index. */
  static Optional<Lock.Keys> find(Lock.Row earlier, Lock.Keys keys) {
    return earlier.placements().stream().filter(own -> samePlace(own, keys)).findFirst();
  }

  /** Whether a later row still has these keys. */
  static boolean keeps(Lock.Row later, Lock.Keys keys) {
    return later.placements().stream().anyMatch(own -> samePlace(keys, own));
  }

  private static boolean samePlace(Lock.Keys earlier, Lock.Keys later) {
    return Objects.equals(earlier.index(), later.index()) && sameKeys(earlier, later);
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
    return keys.index() == null
        || !ownAttributes(lock, type, keys).isEmpty()
        || readsUpgraded(type, keys);
  }

  static boolean readsUpgraded(Lock.Type type, Lock.Keys keys) {
    return keys.placement().inputs().stream().anyMatch(type.upgrades()::gives);
  }

  /** The attributes that exist only to put a row into that index. */
  static Set<String> ownAttributes(Lock lock, Lock.Type type, Lock.Keys keys) {
    Set<String> names = new TreeSet<>();
    Stream.concat(lock.indexes().stream(), lock.dropped().stream())
        .filter(index -> Objects.equals(index.name(), keys.index()))
        .forEach(index -> index.keys().forEach(key -> names.add(key.name())));
    lock.primary().keys().forEach(key -> names.remove(key.name()));
    names.removeIf(type::stores);
    return names;
  }

  /** The attributes that exist only to put the type's main row into indexes. */
  static Set<String> indexAttributes(Lock lock, Lock.Type type) {
    Set<String> names = new TreeSet<>();
    type.main().indexes().forEach(keys -> names.addAll(ownAttributes(lock, type, keys)));
    return names;
  }

  private static boolean sameRow(Lock.Row left, Lock.Row right) {
    return left.only().equals(right.only())
        && left.indexes().size() == right.indexes().size()
        && left.placements().stream().allMatch(keys -> keeps(right, keys));
  }

  private static List<List<KeyPart>> plain(List<KeyTemplate> templates) {
    return templates.stream().map(Likeness::plain).toList();
  }

  static List<KeyPart> plain(KeyTemplate template) {
    return template.parts().stream().map(Likeness::plain).toList();
  }

  /**
   * The width of a number shows only when it is sorted, a format says all about a time, and orders
   * are compared apart.
   */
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
        field.format(),
        field.modifiers().withOrder(field.modifiers().isOrdinal() ? List.of("") : List.of()));
  }
}
