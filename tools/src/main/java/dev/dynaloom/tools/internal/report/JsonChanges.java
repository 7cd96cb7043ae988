package dev.dynaloom.tools.internal.report;

import static dev.dynaloom.tools.internal.value.JsonText.object;
import static dev.dynaloom.tools.internal.value.JsonText.orNull;

import dev.dynaloom.tools.internal.compare.Difference;
import dev.dynaloom.tools.internal.cost.Surcharge;
import java.util.List;
import java.util.Map;

/**
 * The parts of {@link JsonReport} about change: since the base branch, and what waits for finish.
 */
final class JsonChanges {
  private JsonChanges() {}

  static Map<String, Object> comparison(Difference change) {
    return object(
        "newTable", change.newTable(),
        "removedTables", change.removedTables(),
        "patterns", change.patterns(),
        "addedIndexes", change.addedIndexes(),
        "removedIndexes", change.removedIndexes(),
        "before", orNull(change.before()),
        "after", orNull(change.after()),
        "finished", orNull(change.finished()),
        "costs", change.costs(),
        "backfill", orNull(change.backfill()),
        "changes", change.stored().changes().stream().map(ComparisonSection::notice).toList(),
        "diverged", change.stored().diverged(),
        "byKeysAlone", change.stored().byKeysAlone());
  }

  static Map<String, Object> unfinished(UnfinishedSection section) {
    Surcharge surcharge = section.surcharge();
    return object(
        "keys", section.keys().stream().map(JsonChanges::oldKeys).toList(),
        "upgrades", section.upgrades().stream().map(JsonChanges::upgrade).toList(),
        "standIns", section.standIns().stream().map(JsonChanges::standIn).toList(),
        "writes", surcharge == null ? List.of() : surcharge.writes(),
        "dollars", orNull(surcharge == null ? null : surcharge.dollars()));
  }

  private static Map<String, Object> oldKeys(UnfinishedSection.OldKeys old) {
    return object(
        "kind", old.kind(),
        "index", orNull(old.index()),
        "partition", old.partition().text(),
        "sort", old.sort().text());
  }

  private static Map<String, Object> upgrade(UnfinishedSection.OldFields old) {
    return object(
        "type", old.label().name(),
        "converter", old.converter(),
        "attributes", old.attributes());
  }

  private static Map<String, Object> standIn(UnfinishedSection.StandIn standIn) {
    return object(
        "pattern", standIn.pattern(),
        "index", orNull(standIn.index()),
        "fetches", standIn.fetches(),
        "readUnits", standIn.readUnits());
  }
}
