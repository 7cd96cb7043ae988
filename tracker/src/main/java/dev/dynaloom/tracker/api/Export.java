package dev.dynaloom.tracker.api;

import dev.dynaloom.tracker.model.IssueCounter;
import dev.dynaloom.tracker.model.IssueCounterKey;
import dev.dynaloom.tracker.model.IssueKey;
import dev.dynaloom.tracker.model.IssueWithEdges;
import dev.dynaloom.tracker.model.Member;
import dev.dynaloom.tracker.model.Org;
import dev.dynaloom.tracker.model.Project;
import dev.dynaloom.tracker.model.TrackerTable;
import dev.dynaloom.tracker.model.UserKey;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import tools.jackson.databind.json.JsonMapper;

/**
 * Writes an organisation's values as JSON Lines, a page in memory at a time.
 *
 * <p>Only the command line has {@code dump --tenant}, and that scans every tenant's rows. So this
 * walks the queries, and a new type must be added here. {@code ExportAndErasureTest} compares the
 * two.
 */
final class Export {
  private record Line(String type, Object value) {}

  /** The status is sent long before the end, so only this line shows that nothing failed. */
  private record End(String org) {}

  private final TrackerTable db;
  private final JsonMapper json;
  private final OutputStream out;

  Export(TrackerTable db, JsonMapper json, OutputStream out) {
    this.db = db;
    this.json = json;
    this.out = out;
  }

  void write(Org org) {
    line(org);
    db.member().ofOrg(org.org()).consistent().stream().forEach(this::member);
    db.apiKey().ofOrg(org.org()).consistent().stream().forEach(this::line);
    db.label().ofOrg(org.org()).stream().forEach(this::line);
    db.project().ofOrg(org.org()).consistent().stream().forEach(this::project);
    line(new End(org.org()));
  }

  private void member(Member member) {
    db.user().getConsistent(UserKey.of(member.login())).ifPresent(this::line);
    line(member);
  }

  private void project(Project project) {
    line(project);
    db.issueCounter()
        .getConsistent(IssueCounterKey.of(project.org(), project.code()))
        .ifPresent(this::issues);
  }

  /** Goes by number, since an issue that moves between the board and the bin could elude both. */
  private void issues(IssueCounter counter) {
    line(counter);
    for (long number = 1; number <= counter.last(); number++) {
      IssueKey key = IssueKey.of(counter.org(), counter.project(), number);
      IssueWithEdges found = db.issue().withEdges(key).consistent().get();
      found.issue().ifPresent(this::line);
      found.issueLabel().forEach(this::line);
      db.comment().onIssue(key.org(), key.project(), number).stream().forEach(this::line);
    }
  }

  private void line(Object value) {
    try {
      out.write(json.writeValueAsBytes(new Line(value.getClass().getSimpleName(), value)));
      out.write('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
