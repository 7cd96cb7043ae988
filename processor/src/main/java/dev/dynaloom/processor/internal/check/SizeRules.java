package dev.dynaloom.processor.internal.check;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.model.TableModel;

/**
 * The limits on a model's size. They keep generated code within the JVM's 255 parameter slots and
 * 64 KB of code for each method.
 */
record SizeRules(TableModel model, Diagnostics diagnostics) {
  private static final int TYPES = 500;
  private static final int FIELDS = 250;
  private static final int PATTERNS = 50;
  private static final int COLLECTIONS = 200;
  private static final int MEMBERS = 50;
  private static final int PARTS = 16;
  private static final int SHARDS = 1000;

  void check() {
    String table = "Table " + model.name();
    String split = "Split it into two tables";
    limit(table, model.items().size(), "entities and edges", TYPES, split, model.location());
    limit(table, model.collections().size(), "collections", COLLECTIONS, split, model.location());
    model.structures().forEach(this::checkFields);
    for (ItemType item : model.items()) {
      String name = item.javaClass().toString();
      checkFields(item.structure());
      limit(name, item.ids().size(), "id fields", PARTS, "Use fewer", item.location());
      limit(
          name,
          item.patterns().size() + item.aggregates().size() + item.uniques().size(),
          "patterns, aggregates and unique fields",
          PATTERNS,
          "Use fewer",
          item.location());
      for (QueryPattern pattern : item.patterns()) {
        checkParts(
            pattern.name(), pattern.by().size() + pattern.sortBy().size(), pattern.location());
        limit(
            "'" + pattern.name() + "'",
            pattern.shards(),
            "shards",
            SHARDS,
            "Each read queries them all, so use fewer",
            pattern.location());
      }
      item.aggregates().forEach(rule -> checkParts(rule.name(), rule.by().size(), rule.location()));
    }
    for (CollectionPattern collection : model.collections()) {
      limit(
          "'" + collection.name() + "'",
          collection.members().size(),
          "members",
          MEMBERS,
          "Use fewer",
          collection.location());
      collection
          .members()
          .forEach(
              member ->
                  checkParts(
                      collection.name(),
                      member.by().size() + member.sortBy().size(),
                      member.location()));
    }
  }

  private void checkFields(Structure structure) {
    limit(
        structure.javaClass().toString(),
        structure.fields().size(),
        "fields",
        FIELDS,
        "Move some into a nested record",
        structure.location());
  }

  private void checkParts(String name, int count, Location location) {
    limit("'" + name + "'", count, "parts", PARTS, "Use fewer", location);
  }

  private void limit(
      String owner, int count, String what, int most, String remedy, Location location) {
    if (count > most) {
      diagnostics.report(CheckProblem.TOO_LARGE, location, owner, count, what, most, remedy);
    }
  }
}
