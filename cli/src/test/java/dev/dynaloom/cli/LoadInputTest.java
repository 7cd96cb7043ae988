package dev.dynaloom.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@EngineTest
class LoadInputTest {
  private Operator office;
  @TempDir Path folder;

  @BeforeEach
  void createTheTable(Sandbox table) {
    office = Operator.ofOffice(table);
    office.run("create-table", "--yes").clean();
  }

  @Test
  void eachBadLineIsNamedWithItsField() {
    Map<String, String> faults = new LinkedHashMap<>();
    faults.put(specimen("'colour':'BLUE'"), "colour: expected one of [RED, G]");
    faults.put(
        specimen("'color':'RED'"), "color: Specimen has no such field. Did you mean 'colour'?");
    faults.put(
        specimen("'shapes':[{'_type':'Dot'},{'_type':'Disc','radius':1,'hole':[]}]"),
        "shapes[1].hole: there is no such field");
    faults.put(
        specimen("'shapes':[{'_type':'Disc','radius':'1'}]"),
        "shapes[0].radius: expected a number");
    faults.put(specimen("'bytes':{'$bytes':'?'}"), "value.bytes: $bytes takes a string in base 64");
    faults.put(specimen("'decimal':1e999999999"), "decimal");
    faults.put(specimen("'blobs':{'$set':[1,1.0]}"), "value.blobs: $set takes each member once");
    faults.put(specimen("'text':'again'"), "value.text: it is given twice");
    faults.put(specimen("'labels':{'a':'" + "x".repeat(410_000) + "'}"), "400");
    faults.put(line("Specimen", "'id':1.5,'text':''"), "id: expected a whole number");
    faults.put(line("Specimen", "'id':1"), "text: expected a value");
    faults.put(line("Specimen", "'id':1,'text':'forbidden'"), "the text is forbidden");
    faults.put(line("Memo", "'id':'m','text':1"), "text: expected a string");
    faults.put(line("Memo", "'id':'m','text':'','t':''"), "text: it is given twice");
    faults.put(
        line("Memo", "'id':'m','t':'','expires':'2100-01-01T00:00:00Z'"),
        "expires: expected a time in epoch seconds");
    faults.put(
        line("Team", "'org':'o','name':'n','title':'','plan':'none'"),
        "must come after those that it refers to");
    faults.put(line("Plam", ""), "Did you mean 'Plan'?");
    faults.put(line("Plan", "'code':'a'") + ",", "not valid JSON near column");
    faults.put("[" + line("Plan", "'code':'a'") + "]", "Each line must be one whole object");
    faults.put("{\"code\":\"a\"}", "Each line must be one whole object");
    faults.put(specimen("'labels':" + "[".repeat(100_000)), "nested deeper");
    faults.put("x".repeat(2_500_001), "longer than 2,500,000 characters");

    Ran ran =
        office
            .typing(
                String.join("\n", faults.keySet()) + "\n" + line("Plan", "'code':'last'"),
                "load",
                "-",
                "--yes",
                "--keep-going",
                "--json")
            .exits(2);

    Map<Integer, String> told = new TreeMap<>();
    ran.json()
        .getAsJsonArray("failures")
        .forEach(
            each ->
                told.put(
                    each.getAsJsonObject().get("line").getAsInt(),
                    each.getAsJsonObject().get("message").getAsString()));
    List<String> expected = List.copyOf(faults.values());
    assertThat(told)
        .hasSameSizeAs(expected)
        .allSatisfy((line, message) -> assertThat(message).contains(expected.get(line - 1)));
    assertThat(office.run("dump").column("code")).containsExactly("last");
  }

  @Test
  void itStopsAtABadLineWithTheEarlierOnesStored() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("plans.jsonl"),
            line("Plan", "'code':'a'")
                + "\r\n\r\n"
                + line("Plan", "'code':1")
                + "\r\n"
                + line("Plan", "'code':'c'"));

    assertThat(office.run("load", file.toString(), "--yes").fails())
        .contains("plans.jsonl, line 3: code: expected a string", "--keep-going");
    assertThat(office.run("dump").column("code")).containsExactly("a");
  }

  @Test
  void aFileIsReadAsPeopleSaveIt() throws IOException {
    String text =
        "\uFEFF"
            + line("Plan", "'code':'é'")
            + "\r \t\r\n\n  "
            + line("Plan", "'code':'b'")
            + " \r\uFEFF"
            + line("Plan", "'code':'c'");

    for (var charset : List.of(UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
      assertThat(load(text.getBytes(charset)).clean())
          .contains(charset.equals(UTF_8) ? "3 created" : "3 skipped");
    }

    assertThat(office.run("dump").column("code")).containsExactlyInAnyOrder("é", "b", "c");
    assertThat(
            load(("\n" + line("Plan", "'code':'ü'")).getBytes(StandardCharsets.ISO_8859_1)).fails())
        .contains("line 2: it is not UTF-8 text");
    assertThat(load(new byte[0]).clean()).startsWith("0 created");
  }

  @Test
  void seedDataMayLeaveOutWhatTheTableFillsIn() {
    String seed =
        String.join(
            "\n",
            line("Plan", "'code':'gold'"),
            line("Team", "'org':'o','name':'web','title':'Web','plan':'gold','lead':null"),
            line("Person", "'org':'o','id':1,'email':'e','team':'web'"));

    office.typing(seed, "load", "-", "--yes").clean();

    Ran person = office.run("get", "Person", "o", "1", "--json");
    assertThat(person.column("teamTitle")).containsExactly("Web");
    assertThat(person.column("version")).containsExactly("1");
    assertThat(Instant.parse(person.column("joined").get(0)))
        .isAfter(Instant.now().minusSeconds(3600));
    assertThat(office.typing(seed, "load", "-", "--yes").clean()).contains("3 skipped");
  }

  @Test
  void anotherValueUnderTheIdIsRefusedSkippedOrReplaced() {
    office.typing(line("Memo", "'id':'m','t':'old'"), "load", "-", "--yes").clean();
    String other = line("Memo", "'id':'m','t':'new'");

    assertThat(office.typing(other, "load", "-", "--yes").fails())
        .contains("line 1", "--existing skips or replaces");
    assertThat(office.typing(other, "load", "-", "--yes", "--existing", "skip").clean())
        .contains("1 skipped");
    assertThat(office.typing(other, "load", "-", "--yes", "--existing", "replace").clean())
        .contains("1 replaced");
    assertThat(office.run("get", "Memo", "m", "--json").column("text")).containsExactly("new");
  }

  @Test
  void workersShareTheLinesOfTheChosenTypes() {
    String lines =
        IntStream.range(0, 12)
            .mapToObj(
                i ->
                    line("Plan", "'code':'p" + i + "'")
                        + "\n"
                        + line("Memo", "'id':'m" + i + "','t':''"))
            .collect(Collectors.joining("\n"));

    List<Integer> created =
        Stream.of("0/2", "1/2")
            .map(
                share ->
                    office
                        .typing(
                            lines,
                            "load",
                            "-",
                            "--yes",
                            "--json",
                            "--type",
                            "Plan",
                            "--worker",
                            share)
                        .exits(0)
                        .json()
                        .get("created")
                        .getAsInt())
            .toList();

    assertThat(created).allMatch(count -> count > 0);
    assertThat(created.get(0) + created.get(1)).isEqualTo(12);
    assertThat(office.run("dump").column("code")).hasSize(12);
  }

  private Ran load(byte[] content) throws IOException {
    return office.run(
        "load", Files.write(folder.resolve("saved.jsonl"), content).toString(), "--yes");
  }

  private static String specimen(String field) {
    return line("Specimen", "'id':1,'text':''," + field);
  }

  private static String line(String type, String fields) {
    return ("{'type':'" + type + "','value':{" + fields + "}}").replace('\'', '"');
  }
}
