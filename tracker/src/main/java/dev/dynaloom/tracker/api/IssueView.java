package dev.dynaloom.tracker.api;

import static java.util.stream.Collectors.toSet;

import dev.dynaloom.tracker.access.Caller;
import dev.dynaloom.tracker.model.Issue;
import dev.dynaloom.tracker.model.Priority;
import dev.dynaloom.tracker.model.Status;
import dev.dynaloom.tracker.model.User;
import dev.dynaloom.tracker.model.UserKey;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An issue as the API shows it, which stays the same when the stored form changes. */
record IssueView(
    String project,
    long number,
    @Nullable Long parent,
    String title,
    String description,
    Status status,
    Priority priority,
    String reporter,
    @Nullable User assignee,
    @Nullable Integer estimateHours,
    boolean deleted,
    long comments,
    long subIssues,
    Instant createdAt,
    Instant updatedAt,
    long version) {

  static IssueView of(Caller caller, Issue issue) {
    return ofAll(caller, List.of(issue)).get(0);
  }

  /** No key needs an assignee's name, so one batch read serves better than a copy in each issue. */
  static List<IssueView> ofAll(Caller caller, List<Issue> issues) {
    Set<UserKey> assignees =
        issues.stream()
            .map(Issue::assignee)
            .filter(Objects::nonNull)
            .map(UserKey::of)
            .collect(toSet());
    Map<UserKey, User> users = caller.db().user().getAll(assignees);
    return issues.stream().map(issue -> of(issue, users)).toList();
  }

  private static IssueView of(Issue issue, Map<UserKey, User> users) {
    return new IssueView(
        issue.project(),
        issue.number(),
        issue.parent(),
        issue.title(),
        issue.description(),
        issue.status(),
        issue.priority(),
        issue.reporter(),
        issue.assignee() == null ? null : users.get(UserKey.of(issue.assignee())),
        issue.estimateHours(),
        issue.deleted(),
        issue.comments(),
        issue.subIssues(),
        issue.createdAt(),
        issue.updatedAt(),
        issue.version());
  }
}
