package dev.dynaloom.acceptance.compound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.compound.Tracker.Counter;
import dev.dynaloom.acceptance.compound.Tracker.Issue;
import org.junit.jupiter.api.Test;

/** The examples of the manual. */
class CompoundManualTest extends TrackerFixture {
  @Test
  void takesTheNextNumber() {
    long number = db.counter().upsert(new Counter("web", 0), c -> c.addLast(1)).last();
    db.issue().create(new Issue("web", number, "Login fails", null, null));

    assertThat(db.issue().get(FIRST).map(Issue::createdAt)).contains(MONDAY);
  }

  @Test
  void leavesNoGap() {
    next(db);

    long last = db.counter().getConsistent(WEB).map(Counter::last).orElse(0L);
    db.transaction(
        tx -> {
          tx.counter()
              .putIf(new Counter("web", last + 1), c -> c.last().eq(last).or(c.exists().negate()));
          tx.issue().create(new Issue("web", last + 1, "Login fails", null, null));
        });

    assertThat(db.issue().recent("web").list()).extracting(Issue::number).containsExactly(2L);
    assertThat(next(db)).isEqualTo(3);
  }
}
