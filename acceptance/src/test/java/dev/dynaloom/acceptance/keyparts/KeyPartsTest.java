package dev.dynaloom.acceptance.keyparts;

import static dev.dynaloom.acceptance.keyparts.Tracker.Priority.HIGH;
import static dev.dynaloom.acceptance.keyparts.Tracker.Priority.LOW;
import static dev.dynaloom.acceptance.keyparts.Tracker.Priority.MEDIUM;
import static dev.dynaloom.acceptance.keyparts.Tracker.Priority.URGENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.keyparts.LaterTracker.LaterChore;
import dev.dynaloom.acceptance.keyparts.Tracker.Chore;
import dev.dynaloom.acceptance.keyparts.Tracker.Contact;
import dev.dynaloom.acceptance.keyparts.Tracker.Issue;
import dev.dynaloom.acceptance.keyparts.Tracker.Memo;
import dev.dynaloom.acceptance.keyparts.Tracker.Priority;
import dev.dynaloom.acceptance.keyparts.Tracker.Stub;
import dev.dynaloom.runtime.InvalidCursorException;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.Query;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@EngineTest
class KeyPartsTest {
  /** A Monday, and the first day of a quarter. */
  private static final Instant APRIL = Instant.parse("2024-04-01T00:00:00Z");

  private static final LocalDate SUNDAY = LocalDate.of(2024, 4, 7);

  private Sandbox sandbox;
  private TrackerTable db;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = TrackerTable.on(sandbox.client(), sandbox.name());
    db.createTable();
  }

  @AfterEach
  void leavesASoundTable() {
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aBoardIsByPriorityThenNewestFirstAndRangesSpeakOfValues() {
    db.issue()
        .putAll(
            List.of(
                issue(1, LOW, 9),
                issue(2, HIGH, 1),
                issue(3, HIGH, 5),
                issue(4, URGENT, 0),
                issue(5, MEDIUM, 3)));
    Instant recently = APRIL.plusSeconds(5);

    var recentAndHigh =
        db.issue().board("web").priority(HIGH).updatedAt(KeyRange.atLeast(recently));

    assertThat(ids(recentAndHigh)).containsExactly(3L);
    assertThat(ids(db.issue().board("web"))).containsExactly(4L, 3L, 2L, 5L, 1L);
    assertThat(ids(db.issue().board("web").priority(KeyRange.between(HIGH, MEDIUM))))
        .containsExactly(3L, 2L, 5L);
    assertThatThrownBy(() -> db.issue().board("web").priority(KeyRange.between(LOW, MEDIUM)).list())
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("reversed");
    assertThat(texts()).contains("Issue#0001:HIGH#7975-95-98T99:99:94.999999999Z#3");
  }

  @Test
  void searchIgnoresCaseFollowsUpdatesAndTakesAnyLength() {
    String lengthy = "😀".repeat(2000);
    db.issue()
        .putAll(
            List.of(
                titled(1, "Payment fails"),
                titled(2, "PAYROLL"),
                titled(3, "ΚΟΣΜΟΣ"),
                titled(4, lengthy + "a"),
                titled(5, lengthy + "b")));

    var found = db.issue().search("web").title(KeyRange.startsWith("pay"));

    assertThat(ids(found)).containsExactly(1L, 2L);
    assertThat(texts()).contains("Issue#search#web", "Issue#payment$20fails#1", "Issue#payroll#2");
    assertThat(ids(db.issue().search("web").title(KeyRange.startsWith("ΚΟΣ")))).containsExactly(3L);
    assertThat(ids(db.issue().search("web").title(lengthy + "B"))).containsExactly(5L);
    db.issue().update(IssueKey.of(1), issue -> issue.title("Checkout fails"));
    TrackerAsyncTable async = TrackerAsyncTable.on(sandbox.asyncClient(), sandbox.name());
    assertThat(async.issue().search("web").title(KeyRange.startsWith("Pay")).list().join())
        .extracting(Issue::id)
        .containsExactly(2L);
  }

  @Test
  void narrowRowsAreJudgedByTheWholeValueAlsoAfterAChangeBeyondThePrefix() {
    db.memo().putAll(List.of(memo(1, "plan b"), memo(2, "plan a"), memo(3, "plan")));

    assertThat(db.memo().indexed("ann").subject(KeyRange.above("plan a")).list())
        .containsExactly(new Stub(1));
    assertThat(db.memo().lookedUp("plan").count()).isEqualTo(1);

    db.memo().update(MemoKey.of(2), memo -> memo.subject("plan c"));
    db.transaction(
        tx -> tx.memo().update(MemoKey.of(3), memo -> memo.subject("plan c").owner("ann")));

    assertThat(db.memo().indexed("ann").subject("plan c").list())
        .containsExactly(new Stub(2), new Stub(3));
    assertThat(db.memo().indexed("ann").subject(KeyRange.below("plan c")).count()).isEqualTo(1);
    assertThat(db.memo().lookedUp("plan c").list()).containsExactly(new Stub(2), new Stub(3));
    assertThat(db.memo().lookedUp("plan a").first()).isEmpty();
  }

  @Test
  void aRowThatLacksTheFieldIsJudgedByItsDefault() {
    db.memo().create(memo(1, "untitled"));
    for (Map<String, AttributeValue> row : sandbox.rows()) {
      Map<String, AttributeValue> key = Map.of("PK", row.get("PK"), "SK", row.get("SK"));
      if (row.containsKey("owner")) {
        sandbox
            .rawClient()
            .updateItem(
                u -> u.tableName(sandbox.name()).key(key).updateExpression("REMOVE subject"));
      }
    }

    assertThat(db.memo().indexed("ann").subject("untitled").list()).containsExactly(new Stub(1));
    assertThat(db.memo().indexed("ann").subject("until").list()).isEmpty();
    assertThat(db.memo().scanned("other", SUNDAY).list()).isEmpty();
    assertThat(db.about("until").get().memo()).isEmpty();
  }

  @Test
  void aCursorBelongsToTheWholeArgument() {
    String stem = "x".repeat(70);
    db.issue().putAll(List.of(titled(1, stem + "a"), titled(2, stem + "b"), titled(3, stem + "a")));

    String cursor = db.issue().search("web").title(stem + "a").page(1, null).cursor().orElseThrow();

    assertThat(db.issue().search("web").title(stem + "a").page(5, cursor).items())
        .extracting(Issue::id)
        .containsExactly(3L);
    assertThatThrownBy(() -> db.issue().search("web").title(stem + "b").page(1, cursor))
        .isInstanceOf(InvalidCursorException.class);
  }

  @Test
  void eachMemberOfACollectionIsJudgedByItsOwnField() {
    db.contact().putAll(List.of(new Contact(1, "Annabel"), new Contact(2, "Annalise")));
    db.memo().putAll(List.of(memo(1, "ANNABEL"), memo(2, "anna"), memo(3, "annabel")));

    var about = db.about("annaBel").get();

    assertThat(about.contact()).extracting(Contact::id).containsExactly(1L);
    assertThat(about.memo()).extracting(Memo::id).containsExactly(3L, 1L);
  }

  @Test
  void scansAndAggregatesTakeWeeksQuartersAndAnyCase() {
    Instant lastOfTheWeek = Instant.parse("2024-04-07T23:59:59.999999999Z");
    db.memo()
        .putAll(
            List.of(
                new Memo(1, "Ann", "Plans", APRIL.minusNanos(1)),
                new Memo(2, "Ann", "Plans", APRIL),
                new Memo(3, "ANN", "PLANS", lastOfTheWeek),
                new Memo(4, "Ann", "Plans", lastOfTheWeek.plusNanos(1)),
                new Memo(5, "Bob", "Planet", APRIL),
                new Memo(6, "Bob", "Planet", Instant.parse("2024-07-01T00:00:00Z"))));
    db.changeConsumer().poller(sandbox.streamsClient(), "p").poll();

    assertThat(db.memo().scanned("plans", SUNDAY).list())
        .containsExactlyInAnyOrder(new Stub(2), new Stub(3));
    assertThat(db.memo().scanned("plans", SUNDAY).count()).isEqualTo(2);
    String cursor = db.memo().scanned("plans", SUNDAY).page(1, null).cursor().orElseThrow();
    assertThatThrownBy(() -> db.memo().scanned("planet", SUNDAY).page(1, cursor))
        .isInstanceOf(InvalidCursorException.class);
    assertThat(db.memo().inQuarter(LocalDate.of(2024, 6, 30)).list())
        .extracting(Memo::id)
        .containsExactlyInAnyOrder(2L, 3L, 4L, 5L);
    assertThat(db.memo().weekly("aNN", SUNDAY).orElseThrow().count()).isEqualTo(2);
  }

  @Test
  void olderCodeNeverMisplacesAConstantThatItLacks() {
    LaterTrackerTable later = LaterTrackerTable.on(sandbox.client(), sandbox.name());
    LaterChore someday = new LaterChore(1, "ann", LaterTracker.Priority.SOMEDAY, 0, "");
    later.laterChore().create(someday);
    db.chore().create(new Chore(2, "ann", LOW, 1, ""));

    assertThat(db.chore().queue("ann").priority(LOW).list())
        .extracting(Chore::id)
        .containsExactly(2L);
    assertThatThrownBy(() -> db.chore().queue("ann").list())
        .isInstanceOf(UnreadableItemException.class)
        .hasMessageContaining("SOMEDAY");
    assertThatThrownBy(() -> db.chore().update(ChoreKey.of(1), chore -> chore.place(7)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("SOMEDAY");
    db.repair();
    assertThat(later.laterChore().queue("ann").list())
        .extracting(LaterChore::id)
        .containsExactly(2L, 1L);
    assertThat(later.laterChore().get(LaterChoreKey.of(1))).contains(someday);

    db.chore().update(ChoreKey.of(1), chore -> chore.priority(HIGH));
    assertThat(later.laterChore().queue("ann").list())
        .extracting(LaterChore::id)
        .containsExactly(1L, 2L);

    later.laterChore().put(someday);
    db.chore().delete(ChoreKey.of(1));
    assertThat(later.laterChore().queue("ann").count()).isEqualTo(1);
  }

  private List<String> texts() {
    return sandbox.rows().stream()
        .flatMap(row -> row.values().stream())
        .map(AttributeValue::s)
        .toList();
  }

  private static List<Long> ids(Query<Issue, ?> query) {
    return query.list().stream().map(Issue::id).toList();
  }

  private static Issue issue(long id, Priority priority, int second) {
    return new Issue(id, "web", priority, "", APRIL.plusSeconds(second));
  }

  private static Issue titled(long id, String title) {
    return new Issue(id, "web", LOW, title, APRIL);
  }

  private static Memo memo(long id, String subject) {
    return new Memo(id, "ann", subject, APRIL.plusSeconds(id));
  }
}
