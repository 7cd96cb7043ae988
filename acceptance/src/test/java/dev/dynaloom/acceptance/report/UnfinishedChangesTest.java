package dev.dynaloom.acceptance.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.dynaloom.acceptance.references.after.Book;
import dev.dynaloom.acceptance.references.after.BookKey;
import dev.dynaloom.acceptance.references.after.LibraryTable;
import dev.dynaloom.acceptance.references.after.Shelf;
import dev.dynaloom.acceptance.references.after.ShelfKey;
import dev.dynaloom.acceptance.report.Reshaped.Sheet;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.IamPolicy;
import dev.dynaloom.testsupport.Sandbox;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;

/** The report and the policies of a table whose changes are not finished. */
@EngineTest
class UnfinishedChangesTest {
  private static final Sheet COAST = new Sheet(1, "maps", "in", "Coast", "Cliffs", 3, 1234);

  @Test
  void sampleRowsHaveBothForms(Sandbox sandbox) {
    beforeTheBackfill(sandbox);

    assertThat(Outputs.json("reshaped", "report.json").getAsJsonArray("rows"))
        .map(row -> Set.copyOf(row.getAsJsonObject().keySet()))
        .hasSize(3)
        .containsExactlyInAnyOrderElementsOf(
            sandbox.rows().stream().map(row -> Set.copyOf(row.keySet())).toList());
  }

  @Test
  void writesArePricedWithBothForms(Sandbox sandbox) {
    ReshapedTable db = beforeTheBackfill(sandbox);
    Map<String, Runnable> writes = new LinkedHashMap<>();
    writes.put("Sheet.update", () -> db.sheet().update(SheetKey.of(1), sheet -> sheet.pages(4)));
    writes.put("Sheet.delete", () -> db.sheet().delete(SheetKey.of(1)));
    writes.put("Sheet.create", () -> db.sheet().create(COAST));

    writes.forEach(
        (name, write) ->
            assertThat(Traffic.estimated(Outputs.estimate("reshaped", name), false))
                .as(name)
                .isEqualTo(Traffic.of(sandbox, write, request -> true)));
  }

  @Test
  void aRoleMayReadTheOldKeysAndFetchWhatTheyLack(Sandbox sandbox) {
    ReshapedTable db = beforeTheBackfill(sandbox);

    assertThat(db.sheet().ofTopic("maps").list()).hasSize(1);
    assertThat(db.sheet().inTray("in").list()).hasSize(1);

    assertThat(sandbox.operations()).contains("Query", "GetItem");
    assertThat(Outputs.policy("reshaped", "staff").denied(sandbox.requests())).isEmpty();
  }

  @Test
  void aViewMayReadTheOldFormOfAllButItsHiddenFields(Sandbox sandbox) {
    ReshapedTable db = beforeTheBackfill(sandbox);
    IamPolicy guest = Outputs.policy("reshaped", "guest");

    db.sheet().unrestricted().get(SheetKey.of(1));
    db.sheet().unrestricted().ofTopic("maps").list();
    db.sheet().unrestricted().inTray("in").list();

    assertThat(guest.denied(sandbox.requests())).isEmpty();
    assertThat(Outputs.json("reshaped", "iam-guest.json").toString())
        .contains("\"pages\"")
        .doesNotContainIgnoringCase("pin");
  }

  @Test
  void theReportListsWhatWaits() {
    JsonObject waiting = Outputs.json("reshaped", "report.json").getAsJsonObject("unfinished");

    assertThat(waiting.getAsJsonArray("keys")).hasSize(2);
    assertThat(waiting.getAsJsonArray("upgrades").toString())
        .contains("PagesAsNumber", "[\"pin\"]");
    // Half a unit for the query, and one for the main row of its result.
    assertThat(waiting.getAsJsonArray("standIns").toString())
        .contains(
            "{\"pattern\":\"Sheet.ofTopic\",\"index\":\"GSI1\",\"fetches\":true,\"readUnits\":1.5}");
  }

  @Test
  void aPatternThatFetchesOnItsOwnKeysIsPricedSo() {
    JsonObject inZone = Outputs.estimate("tariffs", "Fare.inZone");

    assertThat(inZone.get("readUnits").getAsDouble())
        .isEqualTo(0.5 + inZone.get("items").getAsDouble());
  }

  @Test
  void callsMayAskWhetherStoredChildrenAreCounted(Sandbox sandbox) {
    LibraryTable filler = LibraryTable.on(sandbox.rawClient(), sandbox.name());
    filler.createTable();
    filler.shelf().putAll(List.of(new Shelf(1, "Maps", "A", null), new Shelf(2, "Art", "A", null)));
    filler.book().create(new Book(1, 1, null, 10, null));
    Map<String, Consumer<LibraryTable>> calls = new LinkedHashMap<>();
    calls.put("Shelf.get", db -> db.shelf().get(ShelfKey.of(1)));
    calls.put("Book.update", db -> db.book().update(BookKey.of(1), book -> book.shelfId(2)));
    calls.put("Shelf.delete", db -> db.shelf().delete(ShelfKey.of(1)));

    calls.forEach(
        (role, call) -> {
          sandbox.forgetRequests();
          call.accept(LibraryTable.on(sandbox.client(), sandbox.name()));
          List<DynamoDbRequest> sent = sandbox.requests();
          assertThat(sent.toString().contains("_backfill"))
              .as(role)
              .isEqualTo(role.startsWith("Shelf"));
          assertThat(Outputs.policy("library-after", role).denied(sent)).as(role).isEmpty();
        });
  }

  /** A new table records its backfills as complete, so that record is taken away. */
  private static ReshapedTable beforeTheBackfill(Sandbox sandbox) {
    ReshapedTable filler = ReshapedTable.on(sandbox.rawClient(), sandbox.name());
    filler.createTable();
    filler.sheet().create(COAST);
    sandbox
        .rawClient()
        .deleteItem(
            delete ->
                delete
                    .tableName(sandbox.name())
                    .key(
                        Map.of(
                            "PK",
                            AttributeValue.fromS("_backfill#complete"),
                            "SK",
                            AttributeValue.fromS("_backfill"))));
    return ReshapedTable.on(sandbox.client(), sandbox.name());
  }
}
