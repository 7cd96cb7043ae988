package dev.dynaloom.acceptance.mixed;

import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.ContentionException;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.OutdatedCodeException;
import dev.dynaloom.runtime.UniqueViolationException;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;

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
    return stored == null ? written : type.struct().overwrite(stored, written);
  }

  /** Moves the reference to the next value, or to none, and returns that as it is stored. */
  Map<String, Object> store(Map<String, Object> next) {
    if (renames(next)) {
      for (Type edge : release.model().edgesAt(type)) {
        reference.linksAt(key, edge).forEach(link -> reference.item(link).mayBeRewrittenAs(edge));
      }
    }
    if (live() != null || next != null) {
      item().write(type, live(), next);
    }
    return live();
  }

  /** The refusals that any write of the item can meet. */
  Refusals refusals() {
    return new Refusals()
        .must(live() != null && item().floor > release.revision(), OutdatedCodeException.class)
        .may(isOutdatedFor(key), OutdatedCodeException.class);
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
              changes(Field.EMAIL, next)
                  || (type.has(Type.Trait.UNIQUE_IF_TITLED) && changes(Field.TITLE, next))
                  || changes(Field.EXPIRY, next),
              UniqueViolationException.class);
    }
    if (type.has(Type.Trait.ENFORCED) && reference.lacksNode(key, type)) {
      refusals.must(live() == null, NotFoundException.class).may(true, NotFoundException.class);
    }
    if (renames(next)) {
      allowForLinks(refusals);
    }
    return refusals;
  }

  /** Adds the refusals of a call that lists the node's links and writes them. */
  void allowForLinks(Refusals refusals) {
    for (Type edge : release.model().edgesAt(type)) {
      refusals.may(
          reference.linksAt(key, edge).stream().anyMatch(this::isOutdatedFor),
          OutdatedCodeException.class);
      // Until a new mirror is complete, the far end cannot list all the links that it counts.
      boolean unlisted =
          edge.ends.get(1).node().equals(type.name)
              && !reference.writersAgree(edge.name, its -> its.has(Type.Trait.MIRRORED));
      refusals
          .may(unlisted, ContentionException.class)
          .may(unlisted, BackfillIncompleteException.class);
    }
  }

  private boolean isOutdatedFor(Key other) {
    Item item = reference.item(other);
    return item.value != null && item.possibleFloor > release.revision();
  }

  private boolean renames(Map<String, Object> next) {
    return live() != null
        && next != null
        && changes(Field.TITLE, next)
        && release.model().edgesAt(type).stream()
            .anyMatch(
                edge ->
                    edge.ends.stream()
                        .anyMatch(
                            end ->
                                end.node().equals(type.name) && edge.fields.contains(end.copy())));
  }

  private boolean changes(Field field, Map<String, Object> next) {
    return live() == null || !Objects.equals(live().get(field.name()), next.get(field.name()));
  }
}
