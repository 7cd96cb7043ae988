package dev.dynaloom.acceptance.isolation;

import dev.dynaloom.acceptance.isolation.Tracker.Invoice;
import dev.dynaloom.acceptance.isolation.Tracker.Issue;
import dev.dynaloom.acceptance.isolation.Tracker.Memo;
import dev.dynaloom.acceptance.isolation.Tracker.Org;
import dev.dynaloom.acceptance.isolation.Tracker.Overlap;
import dev.dynaloom.acceptance.isolation.Tracker.Project;
import dev.dynaloom.acceptance.isolation.Tracker.Seat;
import dev.dynaloom.acceptance.isolation.Tracker.Watch;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;

/** Makes up a tenant's keys and values. All tenants use the same ids, and each marks its texts. */
record Tenant(String id, Random random) {
  static final List<String> IDS = List.of("acme", "acme2", "User");
  static final int FEW = 3;

  /** A shared user who has links from all tenants, and no children. */
  static final long WATCHER = FEW + 1;

  static String markOf(String tenant) {
    return "<" + IDS.indexOf(tenant) + ">";
  }

  long any() {
    return 1L + random.nextInt(FEW);
  }

  Long anyOrNone() {
    return random.nextInt(3) == 0 ? null : any();
  }

  String text() {
    return markOf(id) + any();
  }

  IssueKey issueKey() {
    return IssueKey.of(id, any());
  }

  ProjectKey projectKey() {
    return ProjectKey.of(id, any());
  }

  MemoKey memoKey() {
    return MemoKey.of(id, any(), any());
  }

  Project project(long number) {
    return new Project(id, number, text(), 0);
  }

  /** Its code and its tag are the same in every tenant, so that only the keys keep them apart. */
  Issue issue(long number, Long assignee, Long after) {
    return new Issue(
        id,
        number,
        any(),
        assignee,
        after,
        "code" + number,
        null,
        text(),
        Set.of("tag", text()),
        any(),
        null,
        0);
  }

  /** Nothing refers to it, so it can be deleted. */
  Issue extraIssue() {
    return issue(FEW + any(), anyOrNone(), anyOrNone());
  }

  /** Some have expired. */
  Memo memo() {
    return new Memo(
        id, any(), any(), text(), Instant.now().plus(Duration.ofDays(any() == 1 ? -1 : 1)));
  }

  Invoice invoice() {
    return new Invoice(id, any(), text());
  }

  Overlap overlap() {
    return new Overlap(id, any(), any(), text());
  }

  Watch watch() {
    return new Watch(id, any(), any(), text(), "");
  }

  Seat seat() {
    return new Seat(id, any(), text());
  }

  /** Stores one or more of everything, with issues that refer to each other in a circle. */
  void fill(TrackerTable db) {
    db.org().put(new Org(id, text()));
    db.project().putAll(LongStream.rangeClosed(1, FEW).mapToObj(this::project).toList());
    for (long number = 1; number <= FEW; number++) {
      db.issue().create(issue(number, number, number == 1 ? null : number - 1));
    }
    db.issue()
        .update(
            IssueKey.of(id, 1), issue -> issue.after((long) FEW).handle("handle of " + markOf(id)));
    db.issue().updateDraft(issueKey(), issue -> issue.title(text()));
    db.transaction(
        "first",
        tx -> {
          tx.memo().put(memo());
          tx.invoice().put(invoice());
          tx.overlap().put(overlap());
          tx.watch().put(watch());
          tx.watch().put(new Watch(id, WATCHER, 1, text(), ""));
          tx.seat().put(seat());
        });
  }
}
