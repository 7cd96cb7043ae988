package dev.dynaloom.processor.internal.plan.draft;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.key.Indexes;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.key.KeyFields;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what the lock pins of one type, and still makes sense for it. */
final class LockedKeys {
  private LockedKeys() {}

  /**
   * Returns the type's entry, unless its id has other fields, so that none of its keys can stay.
   */
  static Lock.@Nullable Type entry(TableModel model, ItemType item, @Nullable Lock lock) {
    if (lock == null
        || lock.separator() != model.separator()
        || lock.primary().sort().isEmpty() != (model.schema().sortKey() == null)) {
      return null;
    }
    Lock.Type type = lock.types().get(item.typeName());
    return type != null
            && Set.copyOf(type.id()).equals(Set.copyOf(KeyFields.attributes(item.ids())))
        ? type
        : null;
  }

  /**
   * The derived keys of the main row and of lookup rows, with their fields' types of today. The
   * oldest come first: a later lookup row may fit an older pattern too, which must not move to it.
   */
  static List<Key> keys(ItemType item, Lock.Type locked, Indexes indexes) {
    // An id in another order is another id, but that is no reason to move the keys of its patterns.
    boolean sameId = locked.id().equals(KeyFields.attributes(item.ids()));
    return locked.rows().entrySet().stream()
        .sorted(Comparator.comparingInt(row -> row.getValue().key().since()))
        .flatMap(row -> keys(item, row.getKey(), row.getValue(), indexes))
        .filter(key -> sameId || key.isOptional())
        .toList();
  }

  /** Whether the lock has these keys as leaving. */
  static boolean isLeaving(Lock.Type locked, Key key) {
    Lock.Row row = locked.rows().get(key.kind());
    return row != null
        && row.placements().stream()
            .anyMatch(
                pinned ->
                    pinned.leaving()
                        && Objects.equals(pinned.index(), key.index())
                        && pinned.when().equals(key.when()));
  }

  /** A locked key's condition, if values still have all that it reads. */
  static Optional<When> condition(ItemType item, Key key) {
    Map<String, ScalarType> types = new HashMap<>();
    KeyFields.stored(item).forEach(field -> types.put(field.attribute(), item.keyTypeOf(field)));
    return LockedWhen.parse(key.when(), types);
  }

  /** Children change a total without its parent's keys, unless it is the sort key itself. */
  static boolean followsATotal(ItemType item, Key key, When when) {
    Stream<String> inText =
        key.placement().templates().stream()
            .flatMap(template -> template.fields().stream())
            .filter(part -> part.encoding() != Encoding.RAW)
            .map(KeyPart.Field::attribute);
    return Stream.concat(inText, when.inputs().stream())
        .flatMap(attribute -> KeyFields.field(item, attribute).stream())
        .anyMatch(item::isTotal);
  }

  private static Stream<Key> keys(ItemType item, String kind, Lock.Row row, Indexes indexes) {
    if (row.role() != RowLayout.Role.MAIN && row.role() != RowLayout.Role.LOOKUP) {
      return Stream.of();
    }
    return row.placements().stream()
        .filter(pinned -> !pinned.handMade() && isPossible(item, pinned, indexes))
        .map(
            pinned ->
                new Key(kind, row.role(), widened(item, pinned), pinned.when(), row.only(), false));
  }

  private static boolean isPossible(ItemType item, Lock.Keys pinned, Indexes indexes) {
    String index = pinned.index();
    if (index != null && !indexes.isOpen(index) && !indexes.isRanking(index)) {
      return false;
    }
    return pinned.placement().templates().stream()
        .flatMap(template -> template.parts().stream())
        .flatMap(LockedKeys::inputs)
        .allMatch(part -> current(item, part) != null);
  }

  private static Stream<KeyPart.Field> inputs(KeyPart part) {
    if (part instanceof KeyPart.Shard shard) {
      return shard.inputs().stream();
    }
    return part instanceof KeyPart.Field field ? Stream.of(field) : Stream.of();
  }

  private static Placement widened(ItemType item, Lock.Keys pinned) {
    return new Placement(
        pinned.index(),
        KeyTemplate.map(pinned.partition(), part -> widened(item, part)),
        KeyTemplate.map(pinned.sort(), part -> widened(item, part)),
        When.ALWAYS);
  }

  private static KeyPart widened(ItemType item, KeyPart part) {
    if (part instanceof KeyPart.Shard shard) {
      return new KeyPart.Shard(
          shard.count(),
          shard.inputs().stream().map(f -> Objects.requireNonNull(current(item, f))).toList());
    }
    return part instanceof KeyPart.Field f ? Objects.requireNonNull(current(item, f)) : part;
  }

  /** The part as it is today, or null if its text would differ. A natural number's never does. */
  private static KeyPart.@Nullable Field current(ItemType item, KeyPart.Field part) {
    ScalarType type =
        KeyFields.field(item, part.attribute()).map(f -> item.keyTypeOf(f)).orElse(null);
    if (type == null || type == part.type()) {
      return type == null ? null : KeyFields.withNewConstants(item, part);
    }
    return type.isNumber() && part.type().isNumber() && part.encoding() == Encoding.NATURAL
        ? new KeyPart.Field(part.attribute(), type, Encoding.NATURAL)
            .withModifiers(part.modifiers())
        : null;
  }
}
