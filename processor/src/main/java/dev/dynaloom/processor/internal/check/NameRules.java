package dev.dynaloom.processor.internal.check;

import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.AggregateRule;
import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.TableSchema;
import dev.dynaloom.processor.internal.model.UniqueRule;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The names that are stored, and names that must differ. The generator checks its own names. */
record NameRules(TableModel model, Diagnostics diagnostics) {
  private static final int LONGEST_ATTRIBUTE = 255;

  /** What a derived key can hold without an escape. */
  private static final Pattern KEY_WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}_]{1,100}");

  private static final Pattern DERIVED_KEY = Pattern.compile("GSI[0-9]+[PS]K|LSI[0-9]+SK");
  private static final String RESERVED = "names that begin with '_' are Dynaloom's own";

  static boolean isAttributeName(String name) {
    return !name.isEmpty()
        && StandardCharsets.UTF_8.newEncoder().canEncode(name)
        && name.getBytes(StandardCharsets.UTF_8).length <= LONGEST_ATTRIBUTE;
  }

  void check() {
    distinct(
        model.items(),
        ItemType::typeName,
        item -> item.javaClass().qualifiedName(),
        ItemType::location,
        "stored type name",
        "the 'type' of @Entity or @Edge");
    model.items().forEach(this::checkItem);
    for (Structure structure : model.structures()) {
      checkAttributes(structure.fields(), null);
    }
    distinct(
        model.collections(),
        CollectionPattern::name,
        each -> "A collection",
        CollectionPattern::location,
        "name",
        "@ItemCollection(name)");
    for (CollectionPattern collection : model.collections()) {
      distinct(
          collection.members(),
          CollectionPattern.Member::name,
          member -> member.item().toString(),
          CollectionPattern.Member::location,
          "name",
          "@Member(name)");
    }
  }

  private void checkItem(ItemType item) {
    EdgeShape edge = item.edge();
    String option = edge == null ? "@Entity(type)" : "@Edge(type)";
    // An existing table's type names can be anything, as long as no key is derived from them.
    if (item.tableKeys().isEmpty()
        || Bookkeeping.isOurs(item.typeName())
        || !isAttributeName(item.typeName())) {
      keyWord(item.typeName(), "a type's name", option, item.location());
    }
    if (edge != null) {
      keyWord(edge.predicate(), "a predicate", "@Edge(predicate)", item.location());
      keyWord(edge.inverse(), "a predicate", "@Edge(inverse)", item.location());
    }
    for (UniqueRule rule : item.uniques()) {
      keyWord(rule.namespace(), "a namespace", "@Unique(namespace)", rule.location());
    }
    checkAttributes(item.fields(), item.ttl());
    item.upgrades().forEach(upgrade -> checkAttributes(upgrade.sources(), null));
    item.sources().forEach(field -> checkNotTaken(item, field));
    item.fields().stream()
        .filter(field -> !field.equals(item.ttl()))
        .forEach(field -> checkNotTaken(item, field));
    distinct(
        item.allPatterns(),
        QueryPattern::name,
        each -> "A pattern",
        QueryPattern::location,
        "name",
        "@AccessPattern(name)");
    distinct(
        item.aggregates(),
        AggregateRule::name,
        each -> "An aggregate",
        AggregateRule::location,
        "name",
        "@Aggregate(name)");
  }

  private void keyWord(@Nullable String name, String role, String option, Location location) {
    if (name == null) {
      return;
    }
    if (Bookkeeping.isOurs(name)) {
      diagnostics.report(CheckProblem.BAD_STORED_NAME, location, name, role, RESERVED, option);
    } else if (!KEY_WORD.matcher(name).matches()) {
      diagnostics.report(
          CheckProblem.BAD_STORED_NAME,
          location,
          name,
          role,
          "it goes into keys, so it must be 1 to 100 letters, digits and '_'",
          option);
    }
  }

  private void checkAttributes(List<Field> fields, @Nullable Field ttl) {
    for (Field field : fields) {
      if (Bookkeeping.isOurs(field.attribute()) && !field.equals(ttl)) {
        attribute(field, RESERVED);
      } else if (!isAttributeName(field.attribute())) {
        attribute(field, "it must be 1 to 255 bytes of text");
      }
    }
    distinct(
        fields,
        Field::attribute,
        field -> "'" + field + "'",
        Field::location,
        "attribute",
        "@Attribute(name)");
  }

  private void checkNotTaken(ItemType item, Field field) {
    TableSchema schema = model.schema();
    String name = field.attribute();
    if (Bookkeeping.isOurs(name)) {
      return;
    }
    if (name.equals(schema.typeAttribute())) {
      attribute(field, "it is the table's type attribute");
    } else if (name.equals(schema.ttlAttribute())) {
      attribute(field, "it is the table's TTL attribute, and this field lacks @Ttl");
    } else if (schema.primaryKey().contains(name)) {
      if (item.tableKeys().isEmpty()) {
        attribute(field, "it is a key attribute of the table");
      }
    } else if (DERIVED_KEY.matcher(name).matches()
        && schema.indexes().stream().noneMatch(index -> index.attributes().contains(name))) {
      attribute(field, "the planner gives such names to the keys of its indexes");
    }
  }

  private void attribute(Field field, String reason) {
    diagnostics.report(
        CheckProblem.BAD_STORED_NAME,
        field.location(),
        field.attribute(),
        "the attribute of field '" + field + "'",
        reason,
        "@Attribute(name)");
  }

  private <T> void distinct(
      List<T> things,
      Function<T, String> name,
      Function<T, String> label,
      Function<T, Location> location,
      String what,
      String option) {
    Map<String, T> seen = new HashMap<>();
    for (T thing : things) {
      T first = seen.putIfAbsent(name.apply(thing), thing);
      if (first != null) {
        String earlier = label.apply(first);
        String later = label.apply(thing);
        diagnostics.report(
            CheckProblem.DUPLICATE_NAME,
            location.apply(thing),
            earlier,
            later.equals(earlier) ? "another" : later,
            what,
            name.apply(thing),
            option);
      }
    }
  }
}
