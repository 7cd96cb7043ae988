package dev.dynaloom.tracker.api;

import static org.springframework.http.HttpStatus.NO_CONTENT;

import dev.dynaloom.tracker.access.Caller;
import dev.dynaloom.tracker.model.IssueKey;
import dev.dynaloom.tracker.model.IssueLabel;
import dev.dynaloom.tracker.model.IssueLabelKey;
import dev.dynaloom.tracker.model.TrackerTable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The labels on one issue. */
@RestController
@RequestMapping("/projects/{project}/issues/{number}/labels")
class IssueLabelController {
  @GetMapping
  Listing<String> list(
      Caller caller, @PathVariable String project, @PathVariable long number, Paging paging) {
    IssueKey issue = IssueKey.of(caller.org(), project, number);
    Existing.get(caller.db().issue(), issue);
    return paging
        .read(caller.db().issueLabel().from(issue))
        .map(links -> links.stream().map(IssueLabel::label).toList());
  }

  @PutMapping("/{label}")
  @ResponseStatus(NO_CONTENT)
  void add(
      Caller caller,
      @PathVariable String project,
      @PathVariable long number,
      @PathVariable String label) {
    TrackerTable db = caller.db();
    db.transaction(
        tx -> {
          tx.issue().check(IssueKey.of(caller.org(), project, number), IssueController::notDeleted);
          tx.issueLabel().put(new IssueLabel(caller.org(), project, number, label));
        });
  }

  @DeleteMapping("/{label}")
  @ResponseStatus(NO_CONTENT)
  void remove(
      Caller caller,
      @PathVariable String project,
      @PathVariable long number,
      @PathVariable String label) {
    caller.db().issueLabel().unlink(IssueLabelKey.of(caller.org(), project, number, label));
  }
}
