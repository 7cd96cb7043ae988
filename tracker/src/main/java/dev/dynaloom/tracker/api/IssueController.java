package dev.dynaloom.tracker.api;

import static org.springframework.http.HttpStatus.CREATED;
import static org.springframework.http.HttpStatus.NO_CONTENT;

import dev.dynaloom.runtime.Condition;
import dev.dynaloom.tracker.access.Caller;
import dev.dynaloom.tracker.model.Issue;
import dev.dynaloom.tracker.model.IssueConditions;
import dev.dynaloom.tracker.model.IssueCounter;
import dev.dynaloom.tracker.model.IssueKey;
import dev.dynaloom.tracker.model.TrackerTable;
import jakarta.validation.Valid;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** One issue's life. */
@RestController
@RequestMapping("/projects/{project}/issues")
class IssueController {
  /**
   * An issue in the bin takes no edit, comment, label or sub-issue. A missing issue meets this
   * condition, unlike {@code eq(false)}, so that the write itself reports it as not found.
   */
  static Condition notDeleted(IssueConditions issue) {
    return issue.deleted().eq(true).negate();
  }

  @PostMapping
  @ResponseStatus(CREATED)
  IssueView create(
      Caller caller, @PathVariable String project, @Valid @RequestBody IssueForm form) {
    Issue issue = form.toIssue(nextKey(caller, project), null, caller.login());
    return IssueView.of(caller, caller.db().issue().create(issue));
  }

  /** A parent is older than its sub-issues and never changes, so there can be no cycle. */
  @PostMapping("/{number}/sub-issues")
  @ResponseStatus(CREATED)
  IssueView createSubIssue(
      Caller caller,
      @PathVariable String project,
      @PathVariable long number,
      @Valid @RequestBody IssueForm form) {
    TrackerTable db = caller.db();
    IssueKey parent = IssueKey.of(caller.org(), project, number);
    Existing.get(db.issue(), parent); // Or else the next number could be its own parent.
    IssueKey key = nextKey(caller, project);
    db.transaction(
        tx -> {
          tx.issue().check(parent, IssueController::notDeleted);
          tx.issue().create(form.toIssue(key, number, caller.login()));
        });
    return IssueView.of(caller, Existing.get(db.issue(), key));
  }

  @GetMapping("/{number}")
  IssueView get(Caller caller, @PathVariable String project, @PathVariable long number) {
    IssueKey key = IssueKey.of(caller.org(), project, number);
    return IssueView.of(caller, Existing.get(caller.db().issue(), key));
  }

  /** The form replaces every field, so the caller must name the version that it was made from. */
  @PutMapping("/{number}")
  IssueView edit(
      Caller caller,
      @PathVariable String project,
      @PathVariable long number,
      @RequestParam long version,
      @Valid @RequestBody IssueForm form) {
    IssueKey key = IssueKey.of(caller.org(), project, number);
    Issue edited =
        caller
            .db()
            .issue()
            .update(key, form::applyTo, c -> c.version().eq(version).and(notDeleted(c)));
    return IssueView.of(caller, edited);
  }

  @DeleteMapping("/{number}")
  @ResponseStatus(NO_CONTENT)
  void delete(Caller caller, @PathVariable String project, @PathVariable long number) {
    IssueKey key = IssueKey.of(caller.org(), project, number);
    caller.db().issue().update(key, issue -> issue.deleted(true));
  }

  @PostMapping("/{number}/restore")
  IssueView restore(Caller caller, @PathVariable String project, @PathVariable long number) {
    IssueKey key = IssueKey.of(caller.org(), project, number);
    return IssueView.of(caller, caller.db().issue().update(key, issue -> issue.deleted(false)));
  }

  /** Callers that race each get a number of their own. One whose create fails leaves a gap. */
  private static IssueKey nextKey(Caller caller, String project) {
    IssueCounter first = new IssueCounter(caller.org(), project, 0);
    long number = caller.db().issueCounter().upsert(first, counter -> counter.addLast(1)).last();
    return IssueKey.of(caller.org(), project, number);
  }
}
