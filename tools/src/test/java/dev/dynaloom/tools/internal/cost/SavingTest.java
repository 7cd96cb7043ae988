package dev.dynaloom.tools.internal.cost;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.tools.internal.design.Compiled;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SavingTest {
  private static final String MODEL =
      """
      @Table(name = "wiki", entities = {Article.class, Author.class}) interface Wiki {}
      record Heading(long id, String title) {}
      @Entity @AccessPattern(name = "headings", by = "topic", sortBy = "title" %s)
      record Article(@Id long id, String topic, String title, String body) {}
      @Entity %s record Author(@Id long id, String mail) {}
      """;
  private static final String NARROW = ", returns = Heading.class";
  private static final String IDLE = "@AccessPattern(name = \"byMail\", by = \"mail\")";
  private static final String WORKLOAD =
      """
      types: {Article: {count: 1000000, size: 10 KB}}
      operations:
        Article.headings: {rate: 100/s, items: 20}
        Article.update: {rate: 10/s, changes: body}
      """;

  /** Both patterns share one index of whole items, as an earlier planner would have it. */
  private static final String SHARED = Compiled.of(MODEL.formatted("", IDLE)).plan().lock().text();

  private static long dollars(Compiled table) {
    return Math.round(new Estimate(table.under(WORKLOAD)).total());
  }

  @Test
  void anIdlePatternOnAnotherTypeCostsANewTableNothing() {
    Compiled table = Compiled.of(MODEL.formatted(NARROW, IDLE));

    assertThat(dollars(table))
        .isEqualTo(dollars(Compiled.of(MODEL.formatted(NARROW, ""))))
        .isEqualTo(183);
    assertThat(table.reports(WORKLOAD).get("report.md")).doesNotContain("ownIndex");
  }

  @Test
  void theReportOfALockedTableNamesTheSavingThatOwnIndexThenMakes() {
    Compiled locked = Compiled.of(MODEL.formatted(NARROW, IDLE), SHARED);
    Compiled moved = Compiled.of(MODEL.formatted(NARROW + ", ownIndex = true", IDLE), SHARED);
    Map<String, String> reports = locked.reports(WORKLOAD);

    Estimate meanwhile = new Estimate(moved.under(WORKLOAD));
    double surcharge = Surcharge.of(moved.under(WORKLOAD), meanwhile).orElseThrow().dollars();

    assertThat(List.of(dollars(locked), Math.round(meanwhile.total() - surcharge)))
        .containsExactly(1155L, 183L);
    assertThat(List.of(reports.get("report.md"), reports.get("report.html")))
        .allSatisfy(
            page ->
                assertThat(page)
                    .contains("returned by Article.headings", "ownIndex", "$971.44 a month"));
    assertThat(reports.get("report.json")).contains("\"dollars\": 97");
    assertThat(locked.warnings()).isEmpty();
    assertThat(locked.findings(WORKLOAD)).isEmpty();
  }

  @Test
  void theReportPricesTheOldKeysUntilFinish() {
    Compiled moved = Compiled.of(MODEL.formatted(NARROW + ", ownIndex = true", IDLE), SHARED);
    Map<String, String> reports = moved.reports(WORKLOAD);

    // Each update rewrites the old entry of 10 KB, for $164.25, and a million of those take 9.63
    // GB.
    assertThat(List.of(reports.get("report.md"), reports.get("report.html")))
        .allSatisfy(
            page ->
                assertThat(page)
                    .contains(
                        "Waiting for finish",
                        "still writes the keys",
                        "$166.66 a month",
                        "leaving"));
    assertThat(Compiled.of(MODEL.formatted(NARROW, IDLE)).reports(WORKLOAD).get("report.html"))
        .doesNotContain("Waiting for finish");
  }

  @Test
  void withoutFiguresTheNoteHasNone() {
    assertThat(
            new Estimate(Compiled.of(MODEL.formatted(NARROW, IDLE), SHARED).under(null)).savings())
        .containsExactly(new Saving(List.of("Article.headings"), "GSI1", null));
  }

  @Test
  void aRowIsPaidForOnceInAnIndexWhereItHasOneOfTwoKeys() {
    Compiled table =
        Compiled.of(
            """
        @Table(name = "tasks", entities = Task.class) interface Tasks {}
        @Entity @AccessPattern(name = "open", by = "team", when = "done = false") @AccessPattern(name = "closed", by = "owner", when = "done = true")
        record Task(@Id long id, long team, long owner, boolean done) {}
        """);

    assertThat(new Estimate(table.under(null)).calls())
        .filteredOn(call -> call.operation().name().equals("Task.create"))
        .extracting(CallCost::writeUnits)
        .containsExactly(2.0);
    assertThat(table.reports(null).get("report.md")).contains("No item is also in Task.closed");
  }
}
