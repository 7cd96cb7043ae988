package dev.dynaloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@EngineTest
class AdministrationTest {
  private Sandbox table;
  private Operator notes;

  @BeforeEach
  void open(Sandbox table) {
    this.table = table;
    notes = new Operator(TestApp.notes(), "notes", table);
  }

  @Test
  void noCommandWritesWithoutAYes() throws IOException {
    Operator office = Operator.ofOffice(table);
    assertThat(office.typing("n\n", "create-table").fails())
        .contains("About to create table " + table.name() + " in us-east-1 at " + table.endpoint());
    assertThat(office.run("verify").findings())
        .contains("TABLE_MISSING", "'create-table' makes it");
    office.app().seed("office", table);
    var rows = table.rows();
    Path seed =
        Files.writeString(
            TestApp.SCRATCH.resolve("plan.jsonl"),
            "{\"type\":\"Plan\",\"value\":{\"code\":\"new\"}}");

    for (String command :
        List.of(
            "migrate",
            "repair",
            "rebuild-aggregates",
            "audit|--saved-place|x",
            "erase-tenant|acme",
            "load|" + seed)) {
      assertThat(office.run(command.split("\\|", -1)).fails())
          .contains(table.name(), "arn:aws:dynamodb", "In a script, give --yes");
    }
    assertThat(office.typing("\n", "erase-tenant", "acme").fails())
        .contains("erase tenant 'acme' for good", "nothing was changed");
    assertThat(office.typing("y\n", "load", "-").fails()).contains("Give --yes");
    office.run("audit").clean();
    office.run("migrate", "--plan").clean();

    assertThat(table.rows()).containsExactlyInAnyOrderElementsOf(rows);
    assertThat(office.typing(" Yes\r\n", "erase-tenant", "acme").clean()).startsWith("Removed");
    assertThat(
            office
                .run("erase-tenant", "acme", "--yes", "--json")
                .exits(0)
                .json()
                .get("rowsRemoved")
                .getAsInt())
        .isZero();
    assertThat(office.run("dump", "--tenant", "acme2").column("org")).hasSize(4);
  }

  @Test
  void aMigrationIsPlannedAndThenMadeInTwoPasses() {
    notes.writeNotes(3);
    Operator later = new Operator(TestApp.laterNotes(), "notes", table);

    assertThat(later.run("migrate", "--plan").clean())
        .contains("1. Add index GSI1", "2. Scan the table");
    assertThat(later.run("migrate", "--yes", "--no-table-changes").fails())
        .contains("Left to your infrastructure code");
    assertThat(later.run("verify", "--json").exits(2).json().toString()).contains("INDEX_MISSING");
    Ran early = later.run("migrate", "--yes");
    assertThat(early.clean())
        .contains("mended 3 rows", "AWAITING_FINAL_PASS", "--old-writers-stopped");
    assertThat(early.err()).doesNotContain("\r", "\033");
    damage("Note#2");
    assertThat(later.run("migrate", "--yes", "--old-writers-stopped").findings())
        .contains("UNREADABLE at Note#2", "UNRESOLVED");
    later.typing(Operator.notes(2), "load", "-", "--yes", "--existing", "replace").clean();
    assertThat(later.run("migrate", "--yes", "--old-writers-stopped", "--type", "Note").clean())
        .contains("COMPLETE");
    assertThat(later.run("query", "Note.byAuthor", "a1", "--json").column("id"))
        .containsExactly("1", "3");
  }

  @Test
  void aStoppedAuditGoesOnWithoutHavingWrittenToTheTable() throws Exception {
    notes.writeNotes(40);
    damage("Note#7");
    var rows = table.rows();

    Ran stopped = notes.stoppedWhen(() -> savedAudits() > 0, "audit", "--rate", "1");
    assertThat(table.rows()).containsExactlyInAnyOrderElementsOf(rows);
    var resumed = notes.run("audit", "--json").exits(2).json();

    assertThat(stopped.err()).endsWith("Stopped. Run the same command again to go on.\n");
    assertThat(resumed.get("rows").getAsInt()).isLessThan(rows.size());
    assertThat(resumed.getAsJsonArray("findings")).singleElement().asString().contains("Note#7");
    assertThat(savedAudits()).isZero();
    assertThat(notes.run("audit", "--json").json().get("rows").getAsInt()).isEqualTo(rows.size());
  }

  @Test
  void aStoppedRepairGoesOnFromItsPlaceInTheTable() throws Exception {
    notes.writeNotes(40);

    notes.stoppedWhen(() -> notes.savedPlaces().size() == 4, "repair", "--yes", "--rate", "1");

    assertThat(notes.run("repair", "--yes", "--json").exits(0).json().get("rows").getAsInt())
        .isLessThanOrEqualTo(table.rows().size());
    assertThat(notes.savedPlaces()).isEmpty();
  }

  @Test
  void aMistakeGetsAMessage() {
    assertThat(notes.run("audit").fails()).contains("There is no table " + table.name());
    assertThat(notes.run("audit", "--worker", "3").fails()).contains("such as 3/16");
    assertThat(notes.run("audit", "--worker", "4/4").fails()).contains("workers count from 0");
    assertThat(notes.run("audit", "--rate", "0").fails()).contains("at least 1");
    assertThat(notes.run("audit", "--rate", "fast").fails())
        .contains("--rate", "dynaloom audit --help");
    assertThat(notes.run("audit", "--type", "Not").fails()).contains("Did you mean 'Note'?");
    assertThat(notes.run("migrat").fails()).contains("Did you mean", "migrate");
    assertThat(notes.run("rebuild-aggregates", "--worker", "0/2").fails())
        .contains("--saved-place NAME");
    assertThat(notes.run("erase-tenant", "acme").fails()).contains("has no tenants");
    assertThat(notes.run("load", "none.jsonl").fails())
        .contains("Cannot read none.jsonl: there is no such file");
    assertThat(notes.run("get", "Note", "\uFFFD").fails()).contains("LC_ALL");
    assertThat(notes.run().fails()).contains("Usage: dynaloom");
    assertThat(notes.run("get", "--help").clean()).contains("--rows", "--table");
  }

  private void damage(String key) {
    table
        .rawClient()
        .updateItem(
            update ->
                update
                    .tableName(table.name())
                    .key(Map.of("PK", AttributeValue.fromS(key), "SK", AttributeValue.fromS(key)))
                    .updateExpression("REMOVE author"));
  }

  private static int savedAudits() {
    String[] names = Operator.STATE.toFile().list((folder, name) -> name.startsWith("audit-"));
    return names == null ? 0 : names.length;
  }
}
