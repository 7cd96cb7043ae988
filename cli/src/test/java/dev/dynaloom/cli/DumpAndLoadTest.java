package dev.dynaloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@EngineTest
class DumpAndLoadTest {
  private final Sandbox empty = Sandbox.open(Engine.MOTO);
  private final TestApp app = TestApp.office();
  private final Operator copy = Operator.ofOffice(empty);
  @TempDir Path folder;

  @AfterEach
  void deleteTheCopy() {
    empty.close();
  }

  @Test
  void aDumpLoadsIntoAnEmptyTableAsEqualValues(Sandbox table) throws IOException {
    app.seed("office", table);
    Path file = folder.resolve("office.jsonl");

    Ran dumped = Operator.ofOffice(table).run("dump", "-o", file.toString());
    copy.run("create-table", "--yes").clean();

    assertThat(dumped.clean()).isEqualTo("Dumped 15 values.\n");
    assertThat(dumped.err())
        .contains("earlier versions and drafts of memo")
        .doesNotContain("does not know");
    assertThat(folder).isDirectoryNotContaining("glob:**.partial");
    assertThat(copy.run("load", file.toString(), "--yes").clean()).startsWith("15 created");
    assertThat((List<?>) app.seed("values", empty))
        .hasSize(15)
        .usingRecursiveComparison()
        .isEqualTo(app.seed("values", table));
    copy.run("audit").clean();
    assertThat(copy.run("load", file.toString(), "--yes").clean())
        .startsWith("0 created, 0 replaced, 15 skipped");
    assertThat(Files.readString(file))
        .contains("\"tags\":[\"t1\"]", "\"withNext\":true")
        .doesNotContain("\033", "\u009b", "\u202e", "\u2028");
  }

  @Test
  void aCircleTooLargeForATransactionKeepsItsVersions(Sandbox table) {
    app.seed("ring", table);
    String dump = Operator.ofOffice(table).run("dump").clean();
    copy.run("create-table", "--yes").clean();

    assertThat(copy.typing(dump, "load", "-", "--yes").clean())
        .startsWith("26 created, 0 replaced, 0 skipped");

    assertThat((List<?>) app.seed("values", empty))
        .hasSize(26)
        .isEqualTo(app.seed("values", table));
    copy.run("audit").clean();
    assertThat(copy.typing(dump, "load", "-", "--yes").clean())
        .startsWith("0 created, 0 replaced, 26 skipped");

    // Only the first person has been changed, so only that one is stored in two halves.
    String first =
        dump.lines().filter(line -> line.contains("\"version\":2")).findFirst().orElseThrow();
    String later = first.replace(",\"deputy\":24", "").replace(",\"withNext\":true", "");
    copy.typing(later, "load", "-", "--yes", "--existing", "replace").clean();
    assertThat(copy.typing(dump, "load", "-", "--yes", "--keep-going").findings())
        .contains("25 skipped, 1 failed");
    assertThat(copy.run("get", "Person", "acme", "1", "--json").clean()).doesNotContain("deputy");
  }

  @Test
  void aHalfStoredCircleIsCompletedWhereVersionsRiseInSteps(Sandbox table) {
    Operator rota = new Operator(TestApp.rota(), "rota", table);
    rota.run("create-table", "--yes").clean();
    // The first shift was changed to close the circle, and the second when the step was smaller.
    List<Integer> versions = new ArrayList<>(List.of(120, 115));
    versions.addAll(Collections.nCopies(10, 110));
    String ring =
        IntStream.range(0, 12)
            .mapToObj(
                id ->
                    "{\"type\":\"Shift\",\"value\":{\"id\":%d,\"next\":%d,\"version\":%d},\"withNext\":%b}\n"
                        .formatted(id, (id + 1) % 12, versions.get(id), id < 11))
            .collect(Collectors.joining());
    String leftByAStoppedLoad = "{\"type\":\"Shift\",\"value\":{\"id\":0,\"version\":110}}";
    rota.typing(leftByAStoppedLoad, "load", "-", "--yes").clean();

    rota.typing(ring, "load", "-", "--yes").clean();

    assertThat(rota.run("dump").column("version"))
        .containsExactlyInAnyOrderElementsOf(versions.stream().map(String::valueOf).toList());
    rota.run("audit").clean();
  }

  @Test
  void aLargeCircleKeepsTheReferencesThatAGuardOrAConstructorNeeds(Sandbox table) {
    Operator rota = new Operator(TestApp.rota(), "rota", table);
    rota.run("create-table", "--yes").clean();
    String chains = chain("Chapter", "\"book\":\"Emma\"") + chain("Stop", "\"version\":2");

    assertThat(rota.typing(chains, "load", "-", "--yes").clean()).startsWith("22 created");

    assertThat(rota.run("query", "Stop.history", "5", "--json").clean()).hasLineCount(2);
    rota.run("audit").clean();
  }

  /** Eleven values, each of which refers to its neighbours. */
  private static String chain(String type, String field) {
    return IntStream.rangeClosed(0, 10)
        .mapToObj(
            id ->
                "{\"type\":\"%s\",\"value\":{\"id\":%d,%s%s%s},\"withNext\":%b}\n"
                    .formatted(
                        type,
                        id,
                        field,
                        id > 0 ? ",\"prev\":" + (id - 1) : "",
                        id < 10 ? ",\"next\":" + (id + 1) : "",
                        id < 10))
        .collect(Collectors.joining());
  }

  @Test
  void aValueWithoutItsOptionalTimesIsLoadedWithoutThem(Sandbox table) {
    Operator rota = new Operator(TestApp.rota(), "rota", table);
    rota.run("create-table", "--yes").clean();
    String undated = "{\"type\":\"Notice\",\"value\":{\"id\":1}}\n";

    rota.typing(undated, "load", "-", "--yes").clean();

    assertThat(rota.run("dump").clean()).isEqualTo(undated);
  }

  @Test
  void aBeansInitialValueDoesNotTakeThePlaceOfAnAbsentAttribute(Sandbox table) {
    Operator rota = new Operator(TestApp.rota(), "rota", table);
    rota.run("create-table", "--yes").clean();
    String done = "{\"type\":\"Chore\",\"value\":{\"helpers\":[{\"language\":null}],\"id\":1}}\n";

    rota.typing(done, "load", "-", "--yes").clean();

    assertThat(rota.run("query", "Chore.queued", "PENDING", "--json").clean()).isEmpty();
    assertThat(rota.run("get", "Chore", "1").clean()).contains("PENDING");
    rota.run("audit").clean();
    assertThat(rota.run("dump").clean()).isEqualTo(done);
    assertThat(rota.typing(done, "load", "-", "--yes").clean())
        .startsWith("0 created, 0 replaced, 1 skipped");
  }

  @Test
  void anAttributeThatABeanOnlyReadsIsKept(Sandbox table) {
    Operator rota = new Operator(TestApp.rota(), "rota", table);
    rota.run("create-table", "--yes").clean();
    String old = "{\"type\":\"Chore\",\"value\":{\"id\":1,\"lane\":\"SLOW\"}}\n";

    rota.typing(old, "load", "-", "--yes").clean();

    assertThat(rota.run("get", "Chore", "1", "--json").column("queue")).containsExactly("SLOW");
    assertThat(rota.run("dump").clean()).isEqualTo(old);
  }

  @Test
  void whatAConstructorMakesOfAnAbsentFieldIsStored(Sandbox table) {
    Operator rota = new Operator(TestApp.rota(), "rota", table);
    rota.run("create-table", "--yes").clean();

    rota.typing("{\"type\":\"Errand\",\"value\":{\"id\":1}}", "load", "-", "--yes").clean();

    assertThat(table.rows())
        .singleElement()
        .extracting(row -> row.get("queue").s())
        .isEqualTo("PENDING");
  }

  @Test
  void aTenantsDumpHoldsNothingOfAnother(Sandbox table) {
    app.seed("office", table);
    Operator office = Operator.ofOffice(table);

    Ran tenant = office.run("dump", "--tenant", "acme");

    assertThat(tenant.column("org")).containsExactly("acme", "acme", "acme", "acme");
    assertThat(tenant.err()).contains("these values refer to Plan");
    copy.run("create-table", "--yes").clean();
    assertThat(
            copy.typing(
                    office.run("dump", "--type", "Plan").clean() + tenant.out(),
                    "load",
                    "-",
                    "--yes")
                .clean())
        .startsWith("5 created");
    assertThat(office.run("dump", "--tenant", "acme", "--type", "Plan").fails())
        .contains("Plan has no @TenantField");
  }

  @Test
  void handMadeKeysComeBackAndRowsThatAreLeftOutAreTold(Sandbox table) {
    app.seed("billing", table);
    Operator to = new Operator(app, "Billing", empty);
    List<String> keys = table.keys();
    put(table, "ACCOUNT#a1", "BILL#000009");
    put(table, "OTHER", "PROGRAM");

    Ran dump = new Operator(app, "billing", table).run("dump");
    to.run("create-table", "--yes").clean();
    to.typing(dump.findings(), "load", "-", "--yes").clean();

    assertThat(dump.err())
        .contains(
            "Cannot read the Bill at ACCOUNT#a1 / BILL#000009: total",
            "leaves out 1 row of",
            "Dumped 3 values, without 1 row");
    assertThat(empty.keys()).isEqualTo(keys);
    assertThat(to.run("get", "Bill", "a1", "7", "--json").column("total")).containsExactly("1.50");
  }

  @Test
  void rawAndUntypedFieldsAndBinaryKeysComeBack(Sandbox table) {
    app.seed("archive", table);
    Operator to = new Operator(app, "archive", empty);

    String dump = new Operator(app, "archive", table).run("dump").clean();
    to.run("create-table", "--yes").clean();
    to.typing(dump, "load", "-", "--yes").clean();

    assertThat(dump)
        .hasLineCount(1)
        .contains("\"set\":{\"$set\":[\"a\"]}", "\"notes\":[\"a\",null]");
    assertThat(withoutRevisions(empty)).isEqualTo(withoutRevisions(table));
    assertThat(to.run("get", "Scan", "AP8=", "--json").clean()).isEqualTo(dump);
  }

  @Test
  void aStoppedDumpLeavesNoFileAndGoesOn(Sandbox table) throws Exception {
    Operator notes = new Operator(TestApp.notes(), "notes", table);
    notes.writeNotes(40);
    Path file = folder.resolve("notes.jsonl");
    Path spool = folder.resolve("notes.jsonl.partial");

    notes.stoppedWhen(
        () -> Files.exists(spool.resolve("spool.json")),
        "dump",
        "-o",
        file.toString(),
        "--rate",
        "2");
    assertThat(file).doesNotExist();
    Files.writeString(
        spool.resolve("spool-0.jsonl"), "{\"half of a page", StandardOpenOption.APPEND);
    Ran resumed = notes.run("dump", "-o", file.toString());

    assertThat(resumed.exits(0).err()).contains("Going on with the dump");
    assertThat(Files.readAllLines(file))
        .containsExactlyInAnyOrderElementsOf(Operator.notes(40).lines().toList());
    assertThat(spool).doesNotExist();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void aLoadThatGoesOnSaysWhatItHasNotLookedAt(Sandbox table) throws Exception {
    Operator notes = new Operator(TestApp.notes(), "notes", table);
    notes.run("create-table", "--yes").clean();
    String file = Files.writeString(folder.resolve("notes.jsonl"), Operator.notes(40)).toString();
    notes.stoppedWhen(() -> !notes.savedPlaces().isEmpty(), "load", file, "--yes", "--rate", "2");

    assertThat(notes.run("load", file, "--yes").clean())
        .containsPattern("It went on after the [1-9][0-9]* values of an earlier run");
    assertThat(notes.run("load", file, "--yes").clean())
        .isEqualTo("0 created, 0 replaced, 40 skipped, 0 failed.\n");
  }

  private static Set<Map<String, AttributeValue>> withoutRevisions(Sandbox table) {
    List<Map<String, AttributeValue>> rows =
        table.rows().stream().<Map<String, AttributeValue>>map(HashMap::new).toList();
    rows.forEach(row -> row.remove("_rev"));
    return Set.copyOf(rows);
  }

  private static void put(Sandbox table, String partition, String sort) {
    table
        .rawClient()
        .putItem(
            put ->
                put.tableName(table.name())
                    .item(
                        Map.of(
                            "PK",
                            AttributeValue.fromS(partition),
                            "SK",
                            AttributeValue.fromS(sort))));
  }
}
