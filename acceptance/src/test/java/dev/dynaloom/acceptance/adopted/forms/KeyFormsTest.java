package dev.dynaloom.acceptance.adopted.forms;

import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.adopted.PublishedTable;
import dev.dynaloom.acceptance.adopted.forms.School.Course;
import dev.dynaloom.acceptance.adopted.forms.School.Enrolment;
import dev.dynaloom.acceptance.adopted.forms.School.Student;
import dev.dynaloom.acceptance.adopted.forms.Scores.Score;
import dev.dynaloom.acceptance.adopted.forms.Sessions.Login;
import dev.dynaloom.acceptance.adopted.forms.Sessions.Setting;
import dev.dynaloom.acceptance.adopted.forms.Tournaments.Match;
import dev.dynaloom.acceptance.published.Reads;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.OnBothEngines;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@EngineTest
class KeyFormsTest {
  @OnBothEngines
  void numericKeysSortAndBoundAsNumbers(Sandbox sandbox) {
    Reads reads = new Reads(sandbox);
    ScoresTable db = ScoresTable.on(reads.client(), sandbox.name());
    db.createTable();
    store(
        sandbox,
        Map.of(
            "game",
            fromN("1"),
            "round",
            fromN("10"),
            "player",
            fromS("ada"),
            "points",
            fromN("-5")));
    db.score()
        .putAll(
            List.of(
                new Score(1, 2, "ada", 100),
                new Score(1, 9, "ada", 20),
                new Score(10, 1, "bob", 7)));

    assertThat(reads.list(db.score().ofGame(1))).extracting(Score::round).containsExactly(2, 9, 10);
    assertThat(reads.list(db.score().ofGame(1).round(KeyRange.above(2))))
        .extracting(Score::round)
        .containsExactly(9, 10);
    assertThat(reads.list(db.score().byPlayer("ada").points(KeyRange.below(100)).descending()))
        .extracting(Score::points)
        .containsExactly(20, -5);

    db.score().update(ScoreKey.of(1, 10), score -> score.addPoints(1000));
    ResultPage<Score> best = db.score().byPlayer("ada").descending().page(1, null);
    assertThat(best.items()).containsExactly(new Score(1, 10, "ada", 995));
    assertThat(db.score().byPlayer("ada").descending().page(5, best.cursor().orElseThrow()).items())
        .extracting(Score::points)
        .containsExactly(100, 20);
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aRepairRemovesLapsedTokensUnderNumericKeys(Sandbox sandbox) {
    TableOptions options = TableOptions.defaults().withTableName(sandbox.name());
    ScoresTable db = ScoresTable.on(sandbox.client(), options);
    db.createTable();
    ScoresTable.on(
            sandbox.client(),
            options.withClock(Clock.offset(Clock.systemUTC(), Duration.ofDays(-2))))
        .transaction("old", tx -> tx.score().create(new Score(1, 1, "ada", 5)));
    assertThat(sandbox.rows()).hasSize(2);

    db.repair();

    assertThat(sandbox.rows()).singleElement().matches(row -> row.containsKey("player"));
  }

  @OnBothEngines
  void aTableWithoutSortKeyOrTypeAttributeHoldsSeveralTypes(Sandbox sandbox) {
    SessionsTable db = SessionsTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    store(sandbox, Map.of("id", fromS("login:a:b"), "user", fromS("ada"), "hits", fromN("1")));
    db.setting().create(new Setting("a:b", "dark"));
    db.login().create(new Login("gone", "bob", 0));

    db.login().update(LoginKey.of("a:b"), login -> login.addHits(1));
    db.login().delete(LoginKey.of("gone"));

    assertThat(db.login().getAll(List.of(LoginKey.of("a:b"), LoginKey.of("gone"))).values())
        .containsExactly(new Login("a:b", "ada", 2));
    assertThat(PublishedTable.withoutBookkeeping(sandbox))
        .containsExactlyInAnyOrder(
            Map.of("id", fromS("login:a:b"), "user", fromS("ada"), "hits", fromN("2")),
            Map.of("id", fromS("setting:a:b"), "text", fromS("dark")));
    assertThat(db.audit().findings()).isEmpty();
    assertThat(db.verify()).isEmpty();
  }

  @OnBothEngines
  void anIndexWithTheTablesKeysSwappedReadsAnEdgeBackwards(Sandbox sandbox) {
    Reads reads = new Reads(sandbox);
    SchoolTable db = SchoolTable.on(reads.client(), sandbox.name());
    db.createTable();
    db.student().create(new Student(1, "Ada"));
    db.course().create(new Course("CS1", "Programming"));
    db.enrolment().link(new Enrolment(1, "CS1", 90));
    db.enrolment().link(new Enrolment(1, "CS10", 70));
    store(
        sandbox,
        Map.of(
            "PK",
            fromS("STUDENT#2"),
            "SK",
            fromS("COURSE#CS1"),
            "student",
            fromN("2"),
            "course",
            fromS("CS1"),
            "grade",
            fromN("80")));

    assertThat(reads.list(db.enrolment().from(StudentKey.of(1))))
        .extracting(Enrolment::course)
        .containsExactly("CS1", "CS10");
    assertThat(reads.list(db.enrolment().to(CourseKey.of("CS1"))))
        .containsExactly(new Enrolment(1, "CS1", 90), new Enrolment(2, "CS1", 80));
    ResultPage<Enrolment> first = db.enrolment().to(CourseKey.of("CS1")).page(1, null);
    assertThat(db.enrolment().to(CourseKey.of("CS1")).page(1, first.cursor().orElseThrow()).items())
        .containsExactly(new Enrolment(2, "CS1", 80));
    assertThat(reads.globalIndexes()).isEqualTo(1);
  }

  @Test
  void anIndexKeyMayHaveSeveralAttributes(Sandbox sandbox) {
    Reads reads = new Reads(sandbox);
    TournamentsTable db = TournamentsTable.on(reads.client(), sandbox.name());
    db.createTable();
    db.match()
        .putAll(
            List.of(
                new Match("a", "Open", "North", 10, "upper"),
                new Match("b", "Open", "North", 2, "upper"),
                new Match("c", "Open", "North", 2, "lower"),
                new Match("d", "Open", "South", 2, "upper"),
                new Match("e", "Cup", "North", 2, "upper")));

    assertThat(reads.list(db.match().inRegion("Open", "North")))
        .extracting(Match::id)
        .containsExactly("c", "b", "a");
    assertThat(reads.list(db.match().inRegion("Open", "North").round(KeyRange.above(2))))
        .extracting(Match::id)
        .containsExactly("a");
    assertThat(
            reads.list(
                db.match().inRegion("Open", "North").round(2).bracket(KeyRange.startsWith("up"))))
        .extracting(Match::id)
        .containsExactly("b");
    assertThat(db.verify()).isEmpty();
  }

  private static void store(Sandbox sandbox, Map<String, AttributeValue> row) {
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(row));
  }
}
