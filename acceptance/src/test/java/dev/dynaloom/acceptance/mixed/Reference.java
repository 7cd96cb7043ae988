package dev.dynaloom.acceptance.mixed;

import static org.assertj.core.api.Assertions.assertThat;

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

  boolean consumerIsIdle = true;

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

  /** The live values of a type whose owner is this id. */
  List<Key> childrenOf(Object id, String childType) {
    return items.keySet().stream()
        .filter(key -> key.type().equals(childType))
        .filter(key -> live(key) != null && id.equals(live(key).get(Field.OWNER)))
        .toList();
  }

  /** Notes that this code's migration, repair or consumer may have rewritten any row. */
  void mayBeRewrittenBy(Model model) {
    for (Type type : model.types()) {
      Key.all(type).forEach(key -> item(key).mayBeRewrittenAs(type));
    }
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

  /** What code with this type reads of a value, with its copies and totals filled in. */
  Map<String, Object> view(Type type, Map<String, Object> value) {
    Map<String, Object> seen = type.struct().view(value);
    type.derived.forEach((field, rule) -> seen.compute(field, (name, old) -> rule.in(value, this)));
    return seen;
  }

  /** The value without the copies that may be stale, and the totals that may be absent. */
  Map<String, Object> withoutStale(Type type, Object value) {
    Map<String, Object> sure = new TreeMap<>(Struct.entries(value));
    for (String field : sure.keySet()) {
      if (type.isTotal(field)) {
        assertThat(sure.get(field))
            .as("%s in %s, which may be absent but never wrong", field, sure)
            .isEqualTo(type.derived.get(field).in(sure, this));
      }
    }
    sure.keySet()
        .removeIf(
            field ->
                isWaiting(type, field)
                    || (type.derived.containsKey(field) && !allWritersKeep(type, field)));
    return sure;
  }

  /** Whether the field is an eventual copy, and a consumer that knows it may have work left. */
  boolean isWaiting(Type type, String field) {
    return type.derived.get(field) instanceof Derived.Copy copy
        && copy.eventual()
        && !(consumerIsIdle && allWritersKeep(type, field));
  }

  boolean allWritersKeep(Type type, String field) {
    return writers.stream()
        .allMatch(
            model ->
                model.find(type.name).filter(its -> its.derived.containsKey(field)).isPresent());
  }

  /** The type as each writer that knows it has it. */
  Stream<Type> forms(String type) {
    return writers.stream().flatMap(model -> model.find(type).stream());
  }

  boolean writersAgree(String type, Predicate<Type> on) {
    return forms(type).allMatch(on) || forms(type).noneMatch(on);
  }

  /**
   * Whether no migration has been completed since it was added, so that its index may be missing.
   */
  boolean isNew(Type type) {
    return forms(type.name).count() < writers.size();
  }

  /** Every type that some writer knows, in its newest form. */
  List<Type> types() {
    return writers.stream().max(Comparator.comparing(Model::revision)).orElseThrow().types();
  }

  Instant now() {
    return now;
  }

  void pass(Duration time) {
    now = now.plus(time);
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
