package dev.dynaloom.tools.internal.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.tools.internal.build.BuildFailure;
import dev.dynaloom.tools.internal.build.TextFiles;
import dev.dynaloom.tools.internal.design.Compiled;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DifferenceTest {
  private static final String MODEL =
      """
      @Table(name = "shop", entities = {Order.class, User.class}) interface Shop {}
      @Entity @AccessPattern(name = "byUser", by = "user") record Order(@Id long id, long user, String city, String note) {}
      @Entity record User(@Id long id, String mail) {}
      """;
  private static final String WORKLOAD =
      """
      types: {Order: {count: 1M, size: 600 B}, User: {count: 3M, size: 200 B}}
      operations: {Order.create: 10/s, Order.byUser: 20/s}
      """;
  private static final String BY_CITY =
      MODEL.replace(
          "record Order", "@AccessPattern(name = \"byCity\", by = \"city\") record Order");
  private static final String UNIQUE_MAIL = MODEL.replace("String mail", "@Unique String mail");
  private static final String LOGS =
      "@Table(name = \"logs\", entities = Line.class) interface Logs {} @Entity record Line(@Id long id) {}";

  /** Written by release 0.1.0, from {@link #MODEL} and {@link #WORKLOAD}. */
  private static final Path FIRST_RELEASE = Path.of("src/test/resources/release/0.1.0/shop");

  private static final TableModel TABLE = Compiled.of(MODEL).model();

  @TempDir static Path shared;
  private static Branch base;
  @TempDir Path folder;

  @BeforeAll
  static void buildTheBase() {
    base = new Branch(shared).model(MODEL).workload("shop", WORKLOAD).built();
  }

  @Test
  void aNewPatternIsPricedAndWordedAsTheLockWordedIt() {
    Branch head = base.fork(folder).model(BY_CITY);
    head.goals().report(false);
    JsonElement pending = head.json("shop").get("changes");
    head.goals().lock();

    String top = compared(head, base.reports());

    assertThat(comparison(head).get("changes")).isEqualTo(pending);
    assertThat(comparison(head).get("before").getAsDouble())
        .isEqualTo(base.dollars("shop", "onDemand"));
    assertThat(comparison(head).get("after").getAsDouble())
        .isEqualTo(head.dollars("shop", "onDemand"));
    // An order is read once, and written with two entries that move and the new index's fill. The
    // scan reads 1.2 GB.
    assertThat(backfill(head))
        .isEqualTo(
            new BackfillPrice(
                List.of("Order"),
                List.of("GSI2"),
                new BackfillPrice.Pass(1_000_000, 1_292_969, 6_000_000, 3.911621125),
                new BackfillPrice.Pass(4_000_000, 4_292_969, 24_000_000, 15.536621125),
                List.of()));
    assertThat(top)
        .startsWith("# What this change costs: table shop")
        .contains(
            "Adds the index GSI2.",
            "Adds the pattern Order.byCity, in GSI2.",
            "| Order.create | $32.85 | $49.28 | +$16.43 |",
            "Its backfill costs up to $3.91 a pass.",
            "Order.byCity is refused until the backfill is complete.")
        .doesNotContain("Caution");
  }

  @Test
  void theSameDesignCostsNothing() {
    assertThat(compared(base.fork(folder), base.reports().resolve("shop/report.json")).strip())
        .matches(
            "# What this change costs: table shop\\s+It costs \\$[0-9.]+ a month, on demand, as before. It needs no backfill.");
  }

  @Test
  void aDroppedPatternSavesOnlyOnceItIsFinished() {
    Branch dropped =
        base.fork(folder.resolve("dropped"))
            .model(MODEL.replace("@AccessPattern(name = \"byUser\", by = \"user\")", ""))
            .workload("shop", WORKLOAD.replace(", Order.byUser: 20/s", ""))
            .built();
    Branch finished = dropped.fork(folder.resolve("finished"));
    finished.goals().finish();

    assertThat(compared(dropped, base.reports()))
        .contains(
            "Removes the pattern Order.byUser.",
            "Once finished it costs",
            "It needs no backfill.",
            "They are leaving");
    assertThat(compared(finished, dropped.reports()))
        .contains(
            "Removes the index GSI1.",
            "The next migration clears them from stored rows.",
            "Its backfill costs");
    assertThat(comparison(finished).get("after")).isEqualTo(comparison(dropped).get("finished"));
  }

  @Test
  void aFinishedUpgradeIsNoBreak() {
    String retyped = MODEL.replace("String note", "int note");
    String upgrade =
        """
        record Old(String note) {} record New(int note) {}
        final class Parse implements Converter<New, Old> {
          public Old toStored(New value) { return new Old("" + value.note()); }
          public New fromStored(Old stored) { return new New(stored.note().length()); }
        }
        """;
    Branch open =
        base.fork(folder.resolve("open"))
            .model(
                retyped.replace("record Order", "@UpgradedBy(Parse.class) record Order") + upgrade)
            .built();
    Branch finished = open.fork(folder.resolve("finished")).model(retyped);
    finished.goals().finish();

    assertThat(compared(finished, open.reports()))
        .contains("Order has finished the upgrade")
        .doesNotContain("break");
    assertThat(compared(finished, base.reports()))
        .as("for a table that never saw the upgrade")
        .contains("Stored rows would break.");
  }

  @Test
  void aBranchThatLacksTheBasesChangeIsToldToMerge() {
    Branch ahead = base.fork(folder.resolve("ahead")).model(BY_CITY).built();
    Branch rival =
        base.fork(folder.resolve("rival")).model(BY_CITY.replace("by = \"city\"", "by = \"note\""));

    assertThat(compared(base.fork(folder.resolve("behind")), ahead.reports()))
        .contains("does not follow the base's for Order");
    assertThat(compared(rival, ahead.reports())).contains("does not follow the base's for Order");
  }

  @Test
  void figuresThatAreMissingAreNotTakenForZero() {
    Branch uncounted =
        base.fork(folder.resolve("a"))
            .model(UNIQUE_MAIL)
            .workload("shop", WORKLOAD.replace("count: 3M, ", ""));
    Branch unpriced = base.fork(folder.resolve("b")).workload("shop", "");

    assertThat(compared(uncounted, base.reports()))
        .contains("It needs a backfill.", "give each of those types a count");
    assertThat(compared(unpriced, base.reports())).contains("Its monthly cost is unknown");
    assertThat(compared(base.fork(folder.resolve("c")), unpriced.reports()))
        .contains("the base branch has no counts or rates");
  }

  @Test
  void tablesComeAndGoAndAreRenamed() throws IOException {
    Branch two =
        base.fork(folder.resolve("two"))
            .model(MODEL + LOGS)
            .workload("logs", "operations: {Line.create: 10/s}");
    two.goals().report(false, base.reports());
    assertThat(two.markdown("logs"))
        .contains("The table is new. It costs \\$16.43 a month", "Adds the pattern Line.get");

    Branch renamed =
        base.fork(folder.resolve("renamed")).model(MODEL.replace("\"shop\"", "\"store\""));
    Files.move(renamed.lock("shop"), renamed.lock("store"));
    Files.delete(renamed.lock("shop").resolveSibling("shop.workload.yaml"));
    renamed.goals().report(false, two.reports());
    assertThat(renamed.markdown("store"))
        .contains(
            "Removes the table logs, which cost \\$16.43 a month",
            "The table shop is now called store.");

    two.goals().report(false, base.reports().resolve("shop"));
    assertThat(two.markdown("logs")).doesNotContain("What this change costs");
    assertThat(two.log).anyMatch(line -> line.startsWith("Table logs is not compared"));
  }

  @Test
  void aReportOfTheFirstReleaseIsComparedByItsKeys() {
    Branch head = base.fork(folder.resolve("head")).model(BY_CITY).built();
    compared(head, base.reports());
    BackfillPrice byLock = backfill(head);

    assertThat(compared(head, FIRST_RELEASE.resolve("report.json")))
        .contains(
            "Dynaloom 0.1.0 wrote the base report",
            "Adds the pattern Order.byCity",
            "Order.byCity is refused until the backfill is complete.");
    assertThat(backfill(head)).isEqualTo(byLock);
    assertThat(compared(base.fork(folder.resolve("same")), FIRST_RELEASE))
        .contains("No keys need a backfill.")
        .doesNotContain("\n- ");
  }

  @Test
  void aLockBesideSuchAReportTellsTheRest() throws IOException {
    Path old = Files.createDirectory(folder.resolve("old"));
    Files.copy(FIRST_RELEASE.resolve("report.json"), old.resolve("report.json"));
    Files.copy(FIRST_RELEASE.resolve("locked.yaml"), old.resolve("shop.lock.yaml"));
    Branch head = base.fork(folder.resolve("head")).model(UNIQUE_MAIL).built();

    assertThat(compared(head, old))
        .contains("User shuts older code out.")
        .doesNotContain("Caution");
  }

  @Test
  void aBaseThatCannotBeUsedFailsBeforeAnythingIsWritten() {
    Branch head = base.fork(folder.resolve("head"));

    assertThatThrownBy(() -> head.goals().report(false, folder.resolve("none")))
        .hasMessageContainingAll("none", "DL612", "does not exist");
    assertThatThrownBy(() -> head.goals().report(false, folder))
        .hasMessageContaining("target/dynaloom");
    assertThat(head.reports()).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      (?s).*                | ''                     | it is empty
      (?s).*                | <html>                 | it is not JSON
      (?s).*                | '[1]'                  | no report of Dynaloom's
      (?s).*                | '{"name": "x"}'        | no report of Dynaloom's
      (?s)"writes".*        | ''                     | damaged or cut short
      "format": 1           | '"format": 2'          | a newer Dynaloom wrote it
      "format": 1           | '"format": "one"'      | format is not a number
      "kinds"               | '"sorts"'              | is not an object with 'kinds'
      "rate": 20.0          | '"rate": null'         | ].rate is not a number
      "table": "shop"       | '"table": "../shop"'   | table is not a table's name
      (?s)"shop",.*?Shop"   | '"blog", "root": "B"'  | it is of table blog, and this module has only [shop]
      format: 1             | 'format: 9'            | its lock is unusable
      """)
  void aFileThatIsNoUsableReportIsRefusedWithTheCause(
      String part, String replacement, String cause) {
    String sound = TextFiles.read(base.reports().resolve("shop/report.json")).orElseThrow();
    Path file = folder.resolve("base.json");
    TextFiles.write(file, sound.replaceFirst(part, replacement));

    assertThatThrownBy(() -> BaseBranch.read(file, List.of(TABLE)))
        .isInstanceOf(BuildFailure.class)
        .hasMessageContainingAll("base.json", "DL612", cause);
  }

  @Test
  void aReportThatWindowsHasSavedIsRead() throws IOException {
    String sound = Files.readString(base.reports().resolve("shop/report.json"), UTF_8);
    Path file =
        Files.writeString(
            folder.resolve("base.json"), sound.replace("\n", "\r\n"), StandardCharsets.UTF_16);

    assertThat(compared(base.fork(folder.resolve("head")), file)).contains("as before");
  }

  @Test
  void aNewReferenceIsPricedWithItsParentsSize() {
    Branch head =
        base.fork(folder)
            .model(MODEL.replace("long user,", "@References(User.class) long user,"))
            .workload("shop", WORKLOAD.replace("200 B", "40 KB"));

    compared(head, base.reports());

    // Each of a million orders adds to the count of a user of 40 KB, in a transaction.
    assertThat(backfill(head).counted().writeUnits()).isGreaterThan(1_000_000L * 2 * 39);
  }

  @Test
  void aNewAggregateHasNoReceiptsYetAndItsRebuildIsNamed() {
    Branch head =
        base.fork(folder)
            .model(
                MODEL.replace(
                    "record Order", "@Aggregate(name = \"perUser\", by = \"user\") record Order"))
            .workload("shop", WORKLOAD.replace("count: 3M, ", ""));

    assertThat(compared(head, base.reports()))
        .contains(
            "a pass, plus the rebuild of aggregates and the scan of User, for want of a count.");
    assertThat(backfill(head).planned().rows()).isEqualTo(1_000_000);
  }

  @Test
  void theReceiptsOfAnAggregateThatWasThereAreScanned() {
    String counted = "@Aggregate(name = \"perUser\", by = \"user\") record Order";
    Branch before =
        new Branch(folder.resolve("before"))
            .model(MODEL.replace("record Order", counted))
            .workload("shop", WORKLOAD)
            .built();
    Branch head =
        before.fork(folder.resolve("head")).model(BY_CITY.replace("record Order", counted));

    compared(head, before.reports());

    // Three million users, and a million orders with their receipts.
    assertThat(backfill(head).planned().rows()).isEqualTo(5_000_000);
  }

  /** The part of the Markdown that comes before the design, without its escapes. */
  private static String compared(Branch head, Path reports) {
    head.goals().report(false, reports);
    return head.markdown("shop").split("(?m)^# Design of table", -1)[0].replace("\\", "");
  }

  private static JsonObject comparison(Branch head) {
    return head.json("shop").getAsJsonObject("comparison");
  }

  private static BackfillPrice backfill(Branch head) {
    return new Gson().fromJson(comparison(head).get("backfill"), BackfillPrice.class);
  }
}
