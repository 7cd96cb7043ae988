package dev.dynaloom.acceptance.mixed;

import dev.dynaloom.runtime.OutdatedCodeException;
import dev.dynaloom.runtime.UniqueViolationException;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The item that one release is about to write, and the rules for that. */
record Target(Release release, Type type, Key key, Reference reference, Dice dice) {
  Item item() {
    return reference.item(key);
  }

  Map<String, Object> live() {
    return reference.live(key);
  }

  Object javaKey() {
    return release.javaKey(key);
  }

  Object call(String method, Object... arguments) {
    return release.call(type.name, method, arguments);
  }

  /** What the application makes of a value that it reads, or a new one if that is null. */
  Map<String, Object> nextValue(Map<String, Object> stored) {
    Struct struct = type.struct();
    Map<String, Object> value =
        stored == null ? struct.random(dice) : struct.edit(struct.view(stored), dice);
    value.replaceAll((name, held) -> dated(held));
    for (int i = 0; i < key.id().size(); i++) {
      value.put(type.ids().get(i).name(), key.id().get(i));
    }
    if (type.has(Field.Role.VERSION)) {
      value.put(Field.VERSION.name(), Item.versionOf(stored));
    }
    return value;
  }

  Object dated(Object value) {
    return value instanceof Duration life ? reference.now().plus(life) : value;
  }

  /** What must be stored once this release has written a value over another, or over null. */
  Map<String, Object> overwrite(Map<String, Object> stored, Map<String, Object> written) {
    return type.inAllForms(
        stored, type.struct().overwrite(stored == null ? Map.of() : stored, written));
  }

  /** The value with the times of a write over another, or over null, if this release sets them. */
  Map<String, Object> timed(Map<String, Object> stored, Map<String, Object> next) {
    if (next == null || !type.has(Field.Role.TIMESTAMP)) {
      return next;
    }
    Map<String, Object> value = new TreeMap<>(next);
    value.compute(
        Field.CREATED.name(), (name, old) -> stored == null ? reference.now() : stored.get(name));
    value.put(Field.UPDATED.name(), reference.now());
    return value;
  }

  /** Moves the reference to the next value, or to none, and returns that as it is stored. */
  Map<String, Object> store(Map<String, Object> next) {
    new Relatives(this).noteWrite(next);
    if (live() != null || next != null) {
      item().write(type, live(), timed(live(), next));
    }
    return live();
  }

  /** The refusals that any write of the item can meet. */
  Refusals refusals() {
    return new Refusals()
        .must(live() != null && item().floor > release.revision(), OutdatedCodeException.class)
        .may(
            isOutdatedFor(key) || isOutdatedFor(type.parentOf(live())),
            OutdatedCodeException.class);
  }

  /** The refusals of a write that would leave this value. */
  Refusals refusalsOfStoring(Map<String, Object> next) {
    Refusals refusals = refusals();
    if (type.has(Field.Role.UNIQUE) && !reference.rivals(type, key, next).isEmpty()) {
      refusals
          .must(
              reference.writersAgree(type.name, its -> its.has(Field.Role.UNIQUE)),
              UniqueViolationException.class)
          .may(
              changes(Field.EMAIL.name(), next)
                  || (type.has(Type.Trait.UNIQUE_IF_TITLED) && changes(Field.TITLE.name(), next))
                  || changes(Field.EXPIRY.name(), next),
              UniqueViolationException.class);
    }
    new Relatives(this).addRefusalsOfStoring(next, refusals);
    return refusals;
  }

  /** Whether newer code may have left a floor on the row, if there is such a key. */
  boolean isOutdatedFor(Key other) {
    return other != null
        && reference.item(other).value != null
        && reference.item(other).possibleFloor > release.revision();
  }

  boolean changes(String field, Map<String, Object> next) {
    return live() == null || !Objects.equals(live().get(field), next.get(field));
  }
}
