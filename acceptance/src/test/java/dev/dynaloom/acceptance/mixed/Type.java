package dev.dynaloom.acceptance.mixed;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** An entity or edge in one revision. Only a {@link Change} alters it, before it is built. */
final class Type {
  enum Trait {
    HAND_MADE,
    HISTORY,
    DRAFTS,
    MIRRORED,
    ENFORCED,
    /** Its email is unique only among the values that have a title. */
    UNIQUE_IF_TITLED
  }

  /** One end of an edge: its field, the listing that starts there, and its type of node. */
  record End(String field, String listing, String node) {}

  /** The pattern that the hand-made keys of an index serve. */
  static final String HAND_MADE_PATTERN = "own";

  final String name;
  final List<End> ends;
  final List<Field> fields = new ArrayList<>();
  final List<Pattern> patterns = new ArrayList<>();
  final Set<Trait> traits = EnumSet.noneOf(Trait.class);

  /** The upgrades whose fields it began with, and those of them that it has had. */
  final Set<Upgrade> upgradable = EnumSet.noneOf(Upgrade.class);

  final Set<Upgrade> upgraded = EnumSet.noneOf(Upgrade.class);

  /** The upgrades that are not finished. */
  final Set<Upgrade> declared = EnumSet.noneOf(Upgrade.class);

  /** Its copies and totals, by the names of their fields. */
  final Map<String, Derived> derived = new TreeMap<>();

  /** The type that its owner refers to, or null if that is a plain number. */
  String parent;

  /** The revision that added it. */
  int since = 1;

  /** The oldest revision that the manual lets write a row of this one's. */
  int floor;

  Type(String name, List<End> ends) {
    this.name = name;
    this.ends = ends;
  }

  Type copy() {
    Type copy = new Type(name, ends);
    copy.fields.addAll(fields);
    copy.patterns.addAll(patterns);
    copy.traits.addAll(traits);
    copy.upgradable.addAll(upgradable);
    copy.upgraded.addAll(upgraded);
    copy.declared.addAll(declared);
    copy.derived.putAll(derived);
    copy.parent = parent;
    copy.since = since;
    copy.floor = floor;
    return copy;
  }

  boolean isEdge() {
    return !ends.isEmpty();
  }

  boolean has(Trait trait) {
    return traits.contains(trait);
  }

  boolean has(Field.Role role) {
    return !fields(field -> field.role() == role).isEmpty();
  }

  List<Field> fields(Predicate<Field> test) {
    return fields.stream().filter(test).toList();
  }

  Field field(String fieldName) {
    return fields(field -> field.name().equals(fieldName)).get(0);
  }

  boolean derive(Field field, Derived rule) {
    return derived.putIfAbsent(field.name(), rule) == null && fields.add(field);
  }

  Stream<Derived.Copy> copies() {
    return derived.values().stream()
        .filter(Derived.Copy.class::isInstance)
        .map(Derived.Copy.class::cast);
  }

  /** What is compared of a version or a draft, whose copies and totals nobody keeps. */
  Map<String, Object> withoutDerived(Object value) {
    Map<String, Object> own = new TreeMap<>(Struct.entries(value));
    own.keySet().removeAll(derived.keySet());
    return own;
  }

  boolean isTotal(String field) {
    return derived.get(field) instanceof Derived.Total;
  }

  /** The key of the value's parent, or null. */
  Key parentOf(Map<String, Object> value) {
    return parent != null && value != null && value.get(Field.OWNER) instanceof Long id
        ? Key.of(parent, id)
        : null;
  }

  void prepareFor(Upgrade later) {
    if (upgradable.add(later)) {
      fields.addAll(later.before(name));
    }
  }

  /**
   * Declares the upgrade. Patterns follow a field that keeps its name, and return the new fields.
   */
  void upgradeBy(Upgrade next) {
    declared.add(next);
    upgraded.add(next);
    fields.removeAll(next.before(name));
    fields.addAll(next.now(name));
    patterns.replaceAll(pattern -> pattern.after(next, this));
    patterns.removeIf(Objects::isNull);
  }

  /** The fields that an upgrade has changed, or may change. */
  List<Field> changing() {
    return upgradable.stream()
        .flatMap(each -> (upgraded.contains(each) ? each.now(name) : each.before(name)).stream())
        .toList();
  }

  /** The written value in the forms of every revision. What was stored is null for a new one. */
  Map<String, Object> inAllForms(Map<String, Object> stored, Map<String, Object> written) {
    Map<String, Object> value = new TreeMap<>(written);
    upgradable.forEach(each -> each.complete(this, stored, value));
    return value;
  }

  /** The email that a value takes from others, or null. */
  Object claim(Map<String, Object> value) {
    return has(Trait.UNIQUE_IF_TITLED) && !value.containsKey(Field.TITLE.name())
        ? null
        : value.get(Field.EMAIL.name());
  }

  List<Field> ids() {
    return fields(field -> field.role() == Field.Role.ID);
  }

  Struct struct() {
    return new Struct(name, fields);
  }

  String source() {
    StringBuilder source = new StringBuilder();
    source.append(
        isEdge()
            ? "@Edge(predicate = \"%s\", mirrored = %s, enforced = %s)\n"
                .formatted(name, has(Trait.MIRRORED), has(Trait.ENFORCED))
            : "@Entity\n");
    if (has(Trait.HAND_MADE)) {
      source.append("@Keys(partition = \"own%s#{id}\", sort = \"item\")\n".formatted(name));
      source.append(
          "@Keys(index = \"Own\", partition = \"own%s#{colour}\", sort = \"{rank:00}\")\n"
              .formatted(name));
    }
    if (has(Trait.HISTORY)) {
      source.append("@History(drafts = %s)\n".formatted(has(Trait.DRAFTS)));
    }
    if (!declared.isEmpty()) {
      source.append(
          declared.stream()
              .map(each -> each.className(name) + ".class")
              .collect(joining(", ", "@UpgradedBy({", "})\n")));
    }
    patterns.forEach(pattern -> source.append(pattern.annotation(this)));
    source.append(struct().declarations());
    patterns.forEach(pattern -> source.append(pattern.declarations(this)));
    declared.forEach(each -> source.append(each.source(name)));
    return source.toString();
  }
}
