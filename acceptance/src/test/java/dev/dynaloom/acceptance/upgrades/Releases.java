package dev.dynaloom.acceptance.upgrades;

import dev.dynaloom.acceptance.upgrades.both.OfficeTable;
import dev.dynaloom.runtime.DynaloomTable;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.testsupport.Sandbox;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The releases of the office, all on one table that the first has made. */
final class Releases {
  final Sandbox sandbox;
  final OldOffice old;
  final OfficeTable db;
  final dev.dynaloom.acceptance.upgrades.finished.OfficeTable finished;

  Releases(Sandbox sandbox) {
    this.sandbox = sandbox;
    this.old = new OldOffice(sandbox);
    this.db = OfficeTable.on(sandbox.client(), sandbox.name());
    this.finished =
        dev.dynaloom.acceptance.upgrades.finished.OfficeTable.on(sandbox.client(), sandbox.name());
    old.db.createTable();
  }

  static MigrationResult earlyPass(DynaloomTable<?> release) {
    return release.migrate().run(MigrationOptions.defaults());
  }

  static MigrationResult finalPass(DynaloomTable<?> release) {
    return release.migrate().run(MigrationOptions.defaults().withOldWritersStopped());
  }

  List<Map<String, AttributeValue>> rows(String kind) {
    return sandbox.rows().stream()
        .filter(row -> AttributeValue.fromS(kind).equals(row.get("_type")))
        .toList();
  }

  /** An attribute's text in each row of a kind, or null where it is absent. */
  List<String> texts(String kind, String attribute) {
    return rows(kind).stream()
        .map(row -> row.containsKey(attribute) ? row.get(attribute).s() : null)
        .toList();
  }

  /** Changes the rows of a kind as another program would. */
  void edit(String kind, Consumer<Map<String, AttributeValue>> change) {
    for (Map<String, AttributeValue> row : rows(kind)) {
      Map<String, AttributeValue> item = new HashMap<>(row);
      change.accept(item);
      sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(item));
    }
  }
}
