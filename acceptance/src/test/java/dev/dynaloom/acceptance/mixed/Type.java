package dev.dynaloom.acceptance.mixed;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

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
  record End(String field, String listing, String node) {
    Field copy() {
      return Field.optional(field + "Title", Field.TITLE.shape())
          .as(Field.Role.COPY, "@Copy(via = \"" + field + "\", field = \"title\")");
    }
  }

  final String name;
  final List<End> ends;
  final List<Field> fields = new ArrayList<>();
  final List<Pattern> patterns = new ArrayList<>();
  final Set<Trait> traits = EnumSet.noneOf(Trait.class);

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
    patterns.forEach(pattern -> source.append(pattern.source()));
    return source + struct().declarations();
  }
}
