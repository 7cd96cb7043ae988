package dev.dynaloom.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Each command as a process. The details are tested in this JVM. */
@EngineTest
class ProcessTest {
  @TempDir Path folder;

  @Test
  void aTableIsMadeFilledReadMendedAndErased(Sandbox table) throws Exception {
    Operator office = Operator.ofOffice(table);
    Path seed =
        Files.writeString(
            folder.resolve("seed.jsonl"),
            """
        {"type":"Plan","value":{"code":"gold"}}
        {"type":"Team","value":{"org":"acme","name":"web","title":"Wéb","plan":"gold"}}
        {"type":"Sale","value":{"id":1,"shop":"York","at":"2024-05-20T07:05:29Z","price":9.5}}
        """);

    assertThat(Child.run(office.process("create-table", "--yes")).clean()).startsWith("Created");
    assertThat(Child.run(office.process("load", seed.toString(), "--yes")).clean())
        .startsWith("3 created");
    table
        .rawClient()
        .updateItem(
            update ->
                update
                    .tableName(table.name())
                    .key(
                        Map.of(
                            "PK",
                            AttributeValue.fromS("Plan#gold"),
                            "SK",
                            AttributeValue.fromS("Plan#gold")))
                    .updateExpression("SET teams = :n")
                    .expressionAttributeValues(Map.of(":n", AttributeValue.fromN("7"))));
    List<Ran> reads =
        together(
            office.process("verify"),
            office.process("audit"),
            office.process("get", "Team", "acme", "web", "--json"),
            office.process("query", "Sale.ofShop", "York", "--json"),
            office.process("dump", "--tenant", "acme"));
    assertThat(reads.get(0).clean()).contains("is as the code needs it");
    assertThat(reads.get(1).findings()).contains("WRONG_COUNT at Plan#gold");
    assertThat(reads.get(2).column("title")).containsExactly("Wéb");
    assertThat(reads.get(2).err()).isEmpty();
    assertThat(reads.get(3).column("price")).containsExactly("9.5");
    assertThat(reads.get(4).clean()).isEqualTo(reads.get(2).out());
    List<Ran> repairs =
        together(office.process("repair", "--yes"), office.process("rebuild-aggregates", "--yes"));
    assertThat(repairs.get(0).clean()).contains("1 fault mended");
    assertThat(repairs.get(1).clean()).contains("Corrected 1 item");
    assertThat(Child.run(office.process("erase-tenant", "acme", "--yes")).clean())
        .startsWith("Removed 1 row of tenant 'acme'");
    assertThat(office.run("get", "Plan", "gold", "--json").column("teams")).containsExactly("0");
  }

  @Test
  void aDesignIsReportedExportedAndImported(Sandbox table) throws Exception {
    Operator notes = new Operator(TestApp.notes(), "notes", table);
    notes.writeNotes(3);
    Path sources = Files.createDirectories(folder.resolve("src/main/java"));
    Files.copy(notes.app().sources().resolve("Notes.java"), sources.resolve("Notes.java"));
    Path elsewhere = Files.createDirectory(folder.resolve("elsewhere"));

    together(
            notes.process("report").directory(folder.toFile()),
            notes.process("export").directory(folder.toFile()),
            notes
                .process("import", "--sample", "10", "--package", "org.imported")
                .directory(elsewhere.toFile()))
        .forEach(Ran::clean);

    assertThat(folder.resolve("build/dynaloom/notes/report.md"))
        .content(UTF_8)
        .contains("Note#{id}");
    assertThat(folder.resolve("build/dynaloom/notes/terraform.tf"))
        .content()
        .contains("aws_dynamodb_table");
    assertThat(elsewhere.resolve("src/main/java/org/imported/Note.java"))
        .content()
        .contains("author");
  }

  @Test
  void fourWorkersMigrateWhileOneIsKilledAndRestarted(Sandbox table) throws Exception {
    new Operator(TestApp.notes(), "notes", table).writeNotes(240);
    Operator later = new Operator(TestApp.laterNotes(), "notes", table);
    assertThat(later.run("query", "Note.byAuthor", "a1").fails())
        .contains("migrate --old-writers-stopped");

    try (Child slow = Child.start(worker(later, 2, 6));
        Child first = Child.start(worker(later, 0, 100));
        Child second = Child.start(worker(later, 1, 100));
        Child fourth = Child.start(worker(later, 3, 100))) {
      Operator.await(() -> !slow.process().isAlive() || inThirdShare(table, "GSI1PK") >= 18);
      slow.process().destroyForcibly();
      assertThat(slow.end().status()).isNotZero();
      for (Child worker : List.of(first, second, fourth)) {
        assertThat(worker.end().exits(0).json().get("status").getAsString())
            .isEqualTo("AWAITING_OTHER_WORKERS");
      }
      assertThat(later.run("verify").findings()).contains("BACKFILL_UNFINISHED");

      var restarted = Child.run(worker(later, 2, 100)).exits(0).json();

      assertThat(restarted.get("status").getAsString()).isEqualTo("COMPLETE");
      assertThat(restarted.get("rowsScanned").getAsLong())
          .as("It goes on from its place")
          .isPositive()
          .isLessThan(inThirdShare(table, "author"));
    }
    later.run("verify").clean();
    later.run("audit").clean();
    assertThat(later.run("query", "Note.byAuthor", "a1", "--json").column("id"))
        .isEqualTo(IntStream.range(0, 120).mapToObj(i -> String.valueOf(2 * i + 1)).toList());
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void onATerminalItAsksShowsABarAndStopsOnCtrlC(Sandbox table) throws Exception {
    Operator notes = new Operator(TestApp.notes(), "notes", table);
    notes.run("create-table", "--yes").clean();
    String file = Files.writeString(folder.resolve("notes.jsonl"), Operator.notes(200)).toString();
    ProcessBuilder load = notes.process("load", file, "--rate", "8");
    String quoted =
        load.command().stream()
            .map(word -> "'" + word.replace("'", "'\\''") + "'")
            .collect(Collectors.joining(" "));
    // A build that runs in the background hands down an ignored SIGINT.
    load.command(
        "script",
        "--quiet",
        "--return",
        "--flush",
        "--command",
        "exec env --default-signal=INT " + quoted,
        "/dev/null");

    Ran stopped;
    try (Child terminal = Child.start(load)) {
      terminal.awaitOutput("Go on? [y/N]");
      assertThat(table.rows()).noneMatch(row -> row.containsKey("author"));
      terminal.type("y\n");
      terminal.awaitOutput("6 changed");
      terminal.type("\003");
      stopped = terminal.end().exits(130);
    }

    assertThat(stopped.out())
        .contains("into table " + table.name() + " in us-east-1 at " + table.endpoint())
        .containsPattern("\r\033\\[K\\[#*-+] \\d+%, \\d+ seen")
        .endsWith("\r\033[KStopped. Run the same command again to go on.\r\n");
    var resumed = notes.run("load", file, "--yes", "--json").exits(0).json();
    assertThat(resumed.get("created").getAsInt() + resumed.get("skipped").getAsInt())
        .isBetween(1, 194);
    assertThat(notes.run("dump").column("id")).hasSize(200);
  }

  @Test
  void aTableInAClosedModuleIsFound(Sandbox table) throws Exception {
    Operator notes = new Operator(TestApp.notes(), "notes", table);
    notes.writeNotes(1);

    List<String> paths = ModularApp.javaOptions(notes.app(), folder);

    assertThat(
            Child.run(Operator.java(paths, notes.arguments("get", "Note", "1", "--json")))
                .column("author"))
        .containsExactly("a1");
  }

  /** Counts the rows that have an attribute. Each worker scans four segments. */
  private static long inThirdShare(Sandbox table, String attribute) {
    return IntStream.range(8, 12)
        .boxed()
        .flatMap(
            segment ->
                table
                    .rawClient()
                    .scan(scan -> scan.tableName(table.name()).segment(segment).totalSegments(16))
                    .items()
                    .stream())
        .filter(row -> row.containsKey(attribute))
        .count();
  }

  private static ProcessBuilder worker(Operator operator, int index, int rate) throws Exception {
    return operator.process(
        "migrate",
        "--old-writers-stopped",
        "--worker",
        index + "/4",
        "--rate",
        String.valueOf(rate),
        "--yes",
        "--json");
  }

  private static List<Ran> together(ProcessBuilder... commands) throws Exception {
    List<Child> children = new ArrayList<>();
    try {
      for (ProcessBuilder command : commands) {
        children.add(Child.start(command));
      }
      List<Ran> ended = new ArrayList<>();
      for (Child child : children) {
        ended.add(child.end());
      }
      return ended;
    } finally {
      children.forEach(Child::close);
    }
  }
}
