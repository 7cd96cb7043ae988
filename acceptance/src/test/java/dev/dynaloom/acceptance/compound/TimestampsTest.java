package dev.dynaloom.acceptance.compound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.compound.Tracker.Issue;
import dev.dynaloom.acceptance.compound.Tracker.Lease;
import dev.dynaloom.acceptance.compound.Tracker.Mention;
import dev.dynaloom.acceptance.compound.Tracker.Page;
import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.runtime.HistoryEntry;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimestampsTest extends TrackerFixture {
  @Test
  void aCreateSetsBothAndLaterWritesOnlyTheSecond() {
    assertThat(db.issue().create(new Issue("web", 1, "a", FRIDAY, FRIDAY)))
        .isEqualTo(new Issue("web", 1, "a", MONDAY, MONDAY));
    assertThat(at(TUESDAY).issue().update(FIRST, i -> i.title("b")))
        .isEqualTo(new Issue("web", 1, "b", MONDAY, TUESDAY));
    assertThat(at(FRIDAY).issue().put(issue(1, "c")))
        .isEqualTo(new Issue("web", 1, "c", MONDAY, FRIDAY));
    assertThat(db.issue().update(FIRST, none -> {}))
        .isEqualTo(new Issue("web", 1, "c", MONDAY, FRIDAY));
  }

  @Test
  void anUpdateMovesTheIndexKeyWithoutReading() {
    db.issue().putAll(List.of(issue(1, "a"), issue(2, "b")));
    sandbox.forgetRequests();

    at(TUESDAY).issue().update(FIRST, i -> i.title("c"));

    assertThat(sandbox.operations()).containsExactly("UpdateItem");
    assertThat(db.issue().recent("web").list()).extracting(Issue::number).containsExactly(2L, 1L);
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aPutWithoutACreationTimeStaysOneRequest() {
    Instant until = Instant.parse("2031-01-01T00:00:00Z");

    assertThat(db.lease().put(new Lease("job", "ann", until, null)))
        .isEqualTo(new Lease("job", "ann", until, MONDAY));
    assertThat(sandbox.operations()).containsExactly("UpdateItem");
    assertThat(db.lease().get(LeaseKey.of("job")).map(Lease::renewedAt)).contains(MONDAY);
  }

  @Test
  void aValueThatIsDeletedAndStoredAgainIsNew() {
    db.issue().create(issue(1, "a"));
    at(FRIDAY)
        .transaction(
            tx -> {
              tx.issue().delete(FIRST);
              tx.issue().put(issue(1, "b"));
            });

    assertThat(db.issue().get(FIRST)).contains(new Issue("web", 1, "b", FRIDAY, FRIDAY));
  }

  @Test
  void linksCopiesAndRepairsLeaveThemAlone() {
    db.page().putAll(List.of(page(1, "a"), page(2, "b")));
    Page home = db.page().get(HOME).orElseThrow();
    Issue issue = db.issue().create(issue(1, "a"));
    edit(FIRST, "REMOVE GSI1PK, GSI1SK");

    at(TUESDAY).mention().link(mention(1, 2));
    at(FRIDAY).page().update(PageKey.of(2), p -> p.text("c"));
    at(FRIDAY).page().updateInSteps(PageKey.of(2), p -> p.text("d"));
    assertThat(at(FRIDAY).repair().mended()).isNotEmpty();

    assertThat(db.page().get(HOME)).contains(home);
    assertThat(db.issue().recent("web").list()).containsExactly(issue);
    assertThat(db.mention().from(HOME).list())
        .containsExactly(new Mention(1, 2, 0, "d", MONDAY, TUESDAY));
  }

  @Test
  void historyDraftsAndLookupRowsHoldThem() {
    assertThat(db.page().putDraft(page(1, "a")))
        .isEqualTo(new Page(1, "a", 0, MONDAY, MONDAY.toEpochMilli()));
    Page first = at(TUESDAY).page().commitDraft(HOME);
    assertThat(at(FRIDAY).page().putDraft(new Page(1, "b", 1, null, 0)).createdAt())
        .isEqualTo(TUESDAY);
    Page second = at(FRIDAY).page().commitDraft(HOME);

    assertThat(first).isEqualTo(new Page(1, "a", 1, TUESDAY, TUESDAY.toEpochMilli()));
    assertThat(second).isEqualTo(new Page(1, "b", 2, TUESDAY, FRIDAY.toEpochMilli()));
    assertThat(db.page().history(HOME).list())
        .extracting(HistoryEntry::value)
        .containsExactly(first, second);
    assertThat(db.page().byText("b").list()).containsExactly(second);
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void anAggregateFollowsTheTimeOfTheLastChange() {
    db.issue().putAll(List.of(issue(1, "a"), issue(2, "b")));
    at(TUESDAY).issue().update(FIRST, i -> i.title("c"));

    db.changeConsumer().rebuildAggregates();

    assertThat(db.issue().changed(LocalDate.of(2030, 1, 8)).orElseThrow().count()).isEqualTo(1);
  }

  @Test
  void aPutInventsACreationTimeOnlyWhereOneIsRequired() {
    db.page().create(page(1, "a"));
    db.issue().create(issue(1, "a"));
    edit(HOME, "REMOVE createdAt");
    edit(FIRST, "REMOVE createdAt");

    assertThat(at(FRIDAY).page().put(new Page(1, "b", 1, TUESDAY, 0)).createdAt()).isNull();
    assertThat(at(FRIDAY).issue().put(issue(1, "b")).createdAt()).isEqualTo(FRIDAY);
  }

  @Test
  void aTransactionHasOneTimeOnAClockThatRuns() {
    TrackerTable live = TrackerTable.on(sandbox.client(), Faults.options(sandbox));
    live.issue().create(issue(1, "a"));

    live.transaction(
        tx -> {
          tx.issue().update(FIRST, i -> i.title("b"));
          tx.page().create(page(1, "a"));
          tx.issue().create(issue(2, "c"));
        });

    Instant time = live.page().get(HOME).orElseThrow().createdAt();
    assertThat(live.issue().recent("web").list())
        .extracting(Issue::updatedAt)
        .containsExactly(time, time);
    assertThat(live.page().version(HOME, 1).orElseThrow().at()).isEqualTo(time);
  }

  @Test
  void aTokenRecognisesARepeatAtAnotherTime() {
    db.transaction("t", tx -> tx.issue().upsert(issue(1, "a"), i -> i.title("b")));
    at(MONDAY.plusSeconds(5))
        .transaction(
            "t",
            tx -> tx.issue().upsert(new Issue("web", 1, "a", FRIDAY, FRIDAY), i -> i.title("b")));

    assertThat(db.issue().get(FIRST)).contains(new Issue("web", 1, "b", MONDAY, MONDAY));
    assertThatThrownBy(
            () ->
                db.transaction("t", tx -> tx.issue().upsert(issue(1, "other"), i -> i.title("b"))))
        .hasMessageContaining("other actions");
  }
}
