package dev.dynaloom.tools.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.dynaloom.tools.internal.design.Compiled;
import java.util.Map;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

class KeyPartsReportTest {
  private static final Compiled TABLE =
      Compiled.of(
          """
      @Table(name = "abc", entities = Issue.class) interface Root {}
      enum Priority { LOW, MEDIUM, HIGH }
      enum Size { LARGE, SMALL }
      @Entity
      @AccessPattern(name = "byName", by = "project", sortBy = {"priority", "size"})
      @AccessPattern(name = "board", by = {"project", "week(at)"}, sortBy = {"desc(ordinal(priority))", "desc(at)"})
      @AccessPattern(name = "titled", by = "prefix(ignoreCase(title), 3)", returns = Stub.class)
      record Issue(@Id long id, String project, Priority priority, Size size, String title, Instant at) {}
      record Stub(long id) {}
      """);

  @Test
  void notesOnlyTheEnumThatSortsOtherwiseThanItIsDeclared() {
    Map<String, String> files = TABLE.reports(null);
    String note =
        "Issue.byName sorts priority by name: HIGH, LOW, MEDIUM. For the order in which they are declared, sort by ordinal(priority).";
    JsonObject json = JsonParser.parseString(files.get("report.json")).getAsJsonObject();

    assertThat(Jsoup.parse(files.get("report.html")).select(".notice").eachText())
        .containsExactly("note " + note);
    assertThat(Markdown.render(files.get("report.md")).text()).contains(note);
    assertThat(json.getAsJsonArray("notes")).singleElement().hasToString('"' + note + '"');
    assertThat(json.getAsJsonArray("findings")).isEmpty();
  }

  @Test
  void showsEachPartInItsCallItsQuestionAndAnExample() {
    Map<String, String> files = TABLE.reports(null);

    assertThat(Jsoup.parse(files.get("report.html")).text())
        .contains(
            "db.issue().titled(title)",
            "db.issue().board(project, week)",
            "Each Issue for one prefix(ignoreCase(title), 3)",
            "sorted by desc(ordinal(priority)) and desc(at)",
            "the whole title, if an argument has 3 code points or more");
    assertThat(
            JsonParser.parseString(files.get("report.json"))
                .getAsJsonObject()
                .getAsJsonArray("patterns"))
        .allMatch(pattern -> pattern.getAsJsonObject().get("example").isJsonObject());
  }

  @Test
  void aFieldsSpreadInTheWorkloadHoldsForItsPart() {
    String workload =
        "{types: {Issue: {count: 1M, fields: {title: {hottest: %s}}}}, operations: {Issue.create: 5000/s}}";

    assertThat(findings(workload.formatted("90%"))).contains("Issue#titled#");
    assertThat(findings(workload.formatted("1%"))).doesNotContain("Issue#titled#");
  }

  private static String findings(String workload) {
    return JsonParser.parseString(TABLE.reports(workload).get("report.json"))
        .getAsJsonObject()
        .get("findings")
        .toString();
  }
}
