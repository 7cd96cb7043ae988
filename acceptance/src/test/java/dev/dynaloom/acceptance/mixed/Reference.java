package dev.dynaloom.acceptance.mixed;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The values that the table must hold, in plain maps, and the time by which they expire. */
final class Reference {
  private final Map<Key, Item> items = new LinkedHashMap<>();
  private Instant now = Instant.parse("2030-01-01T00:00:00Z");

  /** The revisions whose rows the table may hold: all that ran since it was last made uniform. */
  final Set<Model> writers = new LinkedHashSet<>();

  Item item(Key key) {
    return items.computeIfAbsent(key, absent -> new Item());
  }

  /** The value under the key, or null if there is none or it has expired. */
  Map<String, Object> live(Key key) {
    return unlessExpired(item(key).value);
  }

  Map<String, Object> unlessExpired(Map<String, Object> value) {
    return value != null
            && value.get(Field.EXPIRY.name()) instanceof Instant expiry
            && !expiry.isAfter(now)
        ? null
        : value;
  }

  List<Key> liveKeys(Type type) {
    return Key.all(type).stream().filter(key -> live(key) != null).toList();
  }

  List<Key> linksAt(Key node, Type edge) {
    return liveKeys(edge).stream().filter(link -> link.nodes(edge).contains(node)).toList();
  }

  boolean lacksNode(Key link, Type edge) {
    return link.nodes(edge).stream().anyMatch(node -> live(node) == null);
  }

  /** The other live values that have this one's email. */
  List<Key> rivals(Type type, Key key, Map<String, Object> value) {
    Object email = type.claim(value);
    return liveKeys(type).stream()
        .filter(other -> !other.equals(key))
        .filter(other -> email != null && email.equals(type.claim(live(other))))
        .toList();
  }

  /** What code with this type reads of a value, with its copies filled in. */
  Map<String, Object> view(Type type, Map<String, Object> value) {
    Map<String, Object> seen = type.struct().view(value);
    for (Type.End end : type.ends) {
      if (type.fields.contains(end.copy())) {
        Map<String, Object> node = live(Key.of(type, value).node(type, end));
        seen.compute(
            end.copy().name(), (name, old) -> node == null ? null : node.get(Field.TITLE.name()));
      }
    }
    return seen;
  }

  /** The value without the copies that some writer does not keep, which may be stale. */
  Map<String, Object> withoutUnkeptCopies(Type type, Object value) {
    Map<String, Object> sure = new TreeMap<>(Struct.entries(value));
    for (Field copy : type.fields(field -> field.role() == Field.Role.COPY)) {
      if (!writers.stream()
          .allMatch(
              model ->
                  model.find(type.name).filter(its -> its.fields.contains(copy)).isPresent())) {
        sure.remove(copy.name());
      }
    }
    return sure;
  }

  /** The type as each writer that knows it has it. */
  Stream<Type> forms(String type) {
    return writers.stream().flatMap(model -> model.find(type).stream());
  }

  boolean writersAgree(String type, Predicate<Type> on) {
    return forms(type).allMatch(on) || forms(type).noneMatch(on);
  }

  /** Every type that some writer knows, in its newest form. */
  List<Type> types() {
    return writers.stream().max(Comparator.comparing(Model::revision)).orElseThrow().types();
  }

  Instant now() {
    return now;
  }

  void passAnHour() {
    now = now.plus(Duration.ofHours(1));
  }

  void forgetExpired() {
    for (Item item : items.values()) {
      item.value = unlessExpired(item.value);
      item.draft = unlessExpired(item.draft);
      item.history.values().removeIf(version -> unlessExpired(version.value()) == null);
    }
  }

  Clock clock() {
    return new Clock() {
      @Override
      public Instant instant() {
        return now;
      }

      @Override
      public ZoneId getZone() {
        return ZoneOffset.UTC;
      }

      @Override
      public Clock withZone(ZoneId zone) {
        throw new UnsupportedOperationException();
      }
    };
  }
}
