package dev.dynaloom.tools.internal.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.dynaloom.runtime.DynaloomTable;
import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.Sandbox;
import dev.dynaloom.tools.internal.design.Compiled;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class PublishedModelsTest {
  @TempDir Path classes;

  @ParameterizedTest
  @CsvSource({
    "online-shop.json, 9, 19",
    "online-shop.facets.json, 9, 20",
    "device-state-log.json, 1, 11",
    "social-network.json, 8, 17"
  })
  void everyRowIsWrittenBackUnchanged(String name, int types, int rows) {
    Importer.Result result = Tables.imported(published(name));

    assertThat(result.faults()).isEmpty();
    assertThat(result.rows()).isEqualTo(rows);
    assertThat(result.files().values())
        .filteredOn(source -> source.contains("@Entity"))
        .hasSize(types);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "hospital.json | Data | 8 | could collide",
        "hotel-reservations.json | Data | 5 | could collide",
        "retail-cart.json | CartTable | 1 | in 3 rows of 5 the key contradicts it: CustomerB / Shipped#2019-11-26T22:46:26"
      })
  void auditsCleanOnTheEngine(String name, String root, int types, String guess) throws Exception {
    ImportSource source = published(name);
    Importer.Result result = Tables.imported(source);
    assertThat(result.faults()).isEmpty();
    assertThat(result.guesses()).anyMatch(each -> each.contains(guess));
    assertThat(Compiled.toClasses(result.files(), classes).get(0).plan().layout().types())
        .hasSize(types);

    try (Sandbox sandbox = Sandbox.open(Engine.MOTO);
        var loader =
            new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
      var db =
          (DynaloomTable<?>)
              loader
                  .loadClass("p." + root + "Table")
                  .getMethod("on", DynamoDbClient.class, String.class)
                  .invoke(null, sandbox.client(), sandbox.name());
      db.createTable();
      source
          .tables()
          .get(0)
          .rows()
          .forEach(
              row ->
                  sandbox
                      .rawClient()
                      .putItem(put -> put.tableName(sandbox.name()).item(strings(row))));
      var before = sandbox.rows();

      assertThat(db.audit().findings()).isEmpty();
      db.repair();
      assertThat(sandbox.rows()).hasSize((int) result.rows()).isEqualTo(before);
    }
  }

  private static Map<String, AttributeValue> strings(SourceRow row) {
    assertThat(row.item().values()).extracting(Datum::type).containsOnly("S");
    return row.item().entrySet().stream()
        .collect(
            Collectors.toMap(
                Map.Entry::getKey, entry -> AttributeValue.fromS(entry.getValue().text())));
  }

  private static ImportSource published(String name) {
    Path file = Path.of(System.getProperty("dynaloom.checkout"), "../shared/models", name);
    assumeTrue(Files.exists(file), "The published models are not in ../shared/models");
    return ImportSource.workbench(file);
  }
}
