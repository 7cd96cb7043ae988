// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import static dev.dynaloom.acceptance.release.Cast.ADA;
import static dev.dynaloom.acceptance.release.Cast.BEN;
import static dev.dynaloom.acceptance.release.Cast.BILL;
import static dev.dynaloom.acceptance.release.Cast.CHO;
import static dev.dynaloom.acceptance.release.Cast.ENCORE;
import static dev.dynaloom.acceptance.release.Cast.GIFT;
import static dev.dynaloom.acceptance.release.Cast.GIG;
import static dev.dynaloom.acceptance.release.Cast.LOUD;
import static dev.dynaloom.acceptance.release.Cast.NOW;
import static dev.dynaloom.acceptance.release.Cast.ODD;
import static dev.dynaloom.acceptance.release.Cast.OPENING;
import static dev.dynaloom.acceptance.release.Cast.OWLS;
import static dev.dynaloom.acceptance.release.Cast.PLAIN;
import static dev.dynaloom.acceptance.release.Cast.QUIET;
import static dev.dynaloom.acceptance.release.Cast.REMINDER;
import static dev.dynaloom.acceptance.release.Cast.TENT;
import static dev.dynaloom.acceptance.release.Cast.TIP;
import static dev.dynaloom.acceptance.release.Cast.WRENS;
import static dev.dynaloom.acceptance.release.Cast.options;
import static dev.dynaloom.acceptance.release.Cast.order;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.release.Festival.Fan;
import dev.dynaloom.acceptance.release.Festival.Follow;
import dev.dynaloom.acceptance.release.Festival.Friend;
import dev.dynaloom.acceptance.release.Festival.Glance;
import dev.dynaloom.acceptance.release.Festival.Line;
import dev.dynaloom.acceptance.release.Festival.Meeting;
import dev.dynaloom.acceptance.release.Festival.Order;
import dev.dynaloom.acceptance.release.Festival.Rule;
import dev.dynaloom.acceptance.release.Festival.Status;
import dev.dynaloom.acceptance.release.Scores.Score;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.QueryResults;
import dev.dynaloom.testsupport.Sandbox;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The writes whose rows were captured. A method that takes a sandbox fills its table. */
public final class Story {
  static final String TOKEN = "first order";
  static final String POLLER = "figures";

  private Story() {}

  /** Creates the table, and stores a value of every type. */
  public static void fill(FestivalTable db) {
    db.createTable();
    nodesAndEdges(db);
    placeFirstOrder(db);
    for (int n = 2; n <= 5; n++) {
      db.order().create(order(n, 0));
    }
    db.order().delete(OrderKey.of(order(5, 0)));
    db.slot().putAll(List.of(OPENING, ENCORE));
    db.reading().create(QUIET);
    db.reading().create(LOUD);
    db.sample().putAll(List.of(PLAIN, ODD));
    history(db);
  }

  static void festival(Sandbox sandbox) {
    FestivalTable db = FestivalTable.on(sandbox.client(), options(sandbox.name()));
    fill(db);
    assertThatThrownBy(
            () -> dyingAfterOneWrite(sandbox).person().deleteWithEdges(PersonKey.of(CHO)))
        .isInstanceOf(Faults.Crash.class);
    assertThatThrownBy(
            () ->
                dyingAfterOneWrite(sandbox)
                    .bands()
                    .updateInSteps(BandId.of(WRENS), band -> band.title("New Wrens")))
        .isInstanceOf(Faults.Crash.class);
    db.changeConsumer().poller(sandbox.streamsClient(), POLLER).poll();
  }

  /** A table whose backfill one worker of two has done. */
  static void migrating(Sandbox sandbox) {
    FestivalTable db = FestivalTable.on(sandbox.client(), options(sandbox.name()));
    db.createTable();
    Rows.deleteAll(sandbox);
    db.person().create(ADA);
    db.migrate().run(worker(0));
  }

  /** A node whose count is wrong, and a repair that died as it began to count. */
  static void recounting(Sandbox sandbox) {
    FestivalTable db = FestivalTable.on(sandbox.client(), options(sandbox.name()));
    db.createTable();
    db.person().create(ADA);
    sandbox.rows().stream()
        .filter(row -> row.containsKey("email"))
        .map(HashMap::new)
        .forEach(
            row -> {
              row.put("_edges", AttributeValue.fromN("5"));
              Rows.put(sandbox, row);
            });
    assertThatThrownBy(dyingAfterOneWrite(sandbox)::repair).isInstanceOf(Faults.Crash.class);
  }

  static void till(Sandbox sandbox) {
    TillTable db = TillTable.on(sandbox.client(), options(sandbox.name()));
    db.createTable();
    db.bill().create(BILL);
    remind(db);
  }

  static void scores(Sandbox sandbox) {
    ScoresTable db = ScoresTable.on(sandbox.client(), options(sandbox.name()));
    db.createTable();
    db.score().create(new Score(1, 10));
    score(db);
  }

  static void placeFirstOrder(FestivalTable db) {
    db.transaction(
        TOKEN,
        tx -> {
          tx.order().create(order(1, 0));
          tx.line().create(new Line(order(1, 0).orderId(), 1, "pass"));
          tx.person().check(PersonKey.of(ADA), c -> c.exists().and(c.points().atLeast(1)));
        });
  }

  static void remind(TillTable db) {
    db.transaction(TOKEN, tx -> tx.reminder().create(REMINDER));
  }

  static void score(ScoresTable db) {
    db.transaction(TOKEN, tx -> tx.score().update(ScoreKey.of(1), score -> score.addPoints(5)));
  }

  static MigrationOptions worker(int number) {
    return MigrationOptions.defaults().withOldWritersStopped().withWorker(number, 2);
  }

  /** The queries whose cursors were captured after one result, by name. */
  static Map<String, QueryResults<Order>> pagings(FestivalTable db) {
    return Map.of(
        "plain", db.order().byCustomer(ADA.id()),
        "narrowed",
            db.order()
                .byCustomer(ADA.id())
                .status(Status.OPEN)
                .placedAt(KeyRange.atLeast(NOW))
                .descending()
                .filter(c -> c.reference().ne("R3")),
        "sharded", db.order().open());
  }

  private static void nodesAndEdges(FestivalTable db) {
    db.person().putAll(List.of(ADA, BEN, CHO));
    db.bands().putAll(List.of(OWLS, WRENS));
    db.stage().create(TENT);
    db.friend().link(new Friend(2, 1, 9));
    db.friend().link(new Friend(1, 1, 1));
    db.friend().link(new Friend(-3, 2, 4));
    db.follow().link(new Follow(1, 2));
    db.fan().link(new Fan(1, "owls", "", ""));
    db.fan().link(new Fan(2, "wrens", "", ""));
    db.gigs().link(GIG);
    db.glance().link(new Glance(1, "wrens"));
    db.meeting().link(new Meeting(1, 2, "owls"));
    db.gift().link(GIFT);
    db.tip().link(TIP);
  }

  private static void history(FestivalTable db) {
    db.as("Ada", "first").rule().create(new Rule("noise", 0, "Quiet at ten"));
    db.rule().update(RuleKey.of("noise"), rule -> rule.text("Quiet at eleven"));
    db.rule().updateDraft(RuleKey.of("noise"), rule -> rule.text("Quiet at midnight"));
    db.rule().create(new Rule("dogs", 0, "No dogs"));
    db.rule().delete(RuleKey.of("dogs"));
  }

  private static FestivalTable dyingAfterOneWrite(Sandbox sandbox) {
    return FestivalTable.on(
        sandbox.client(Faults.crashingAt(Faults.nth(2, Faults.WRITE))), options(sandbox.name()));
  }
}
