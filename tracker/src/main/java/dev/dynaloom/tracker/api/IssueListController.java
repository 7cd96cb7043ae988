package dev.dynaloom.tracker.api;

import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.Query;
import dev.dynaloom.tracker.access.Caller;
import dev.dynaloom.tracker.model.Issue;
import dev.dynaloom.tracker.model.IssueKey;
import dev.dynaloom.tracker.model.ProjectKey;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The lists of issues: one for each access pattern of {@link Issue}. */
@RestController
class IssueListController {
  @GetMapping("/projects/{project}/board")
  Listing<IssueView> board(Caller caller, @PathVariable String project, Paging paging) {
    requireProject(caller, project);
    return page(caller, paging, caller.db().issue().board(caller.org(), project));
  }

  @GetMapping("/projects/{project}/search")
  Listing<IssueView> search(
      Caller caller, @PathVariable String project, @RequestParam String title, Paging paging) {
    requireProject(caller, project);
    var found = caller.db().issue().search(caller.org(), project).title(KeyRange.startsWith(title));
    return page(caller, paging, found);
  }

  @GetMapping("/projects/{project}/bin")
  Listing<IssueView> bin(Caller caller, @PathVariable String project, Paging paging) {
    requireProject(caller, project);
    return page(caller, paging, caller.db().issue().bin(caller.org(), project));
  }

  @GetMapping("/projects/{project}/issues/{number}/sub-issues")
  Listing<IssueView> subIssues(
      Caller caller, @PathVariable String project, @PathVariable long number, Paging paging) {
    Existing.get(caller.db().issue(), IssueKey.of(caller.org(), project, number));
    return page(caller, paging, caller.db().issue().subIssues(caller.org(), project, number));
  }

  @GetMapping("/my/assigned")
  Listing<IssueView> assigned(Caller caller, Paging paging) {
    return page(caller, paging, caller.db().issue().assignedTo(caller.org(), caller.login()));
  }

  @GetMapping("/my/reported")
  Listing<IssueView> reported(Caller caller, Paging paging) {
    return page(caller, paging, caller.db().issue().reportedBy(caller.org(), caller.login()));
  }

  /** A query cannot tell a misspelt project from an empty one. */
  private static void requireProject(Caller caller, String project) {
    Existing.get(caller.db().project(), ProjectKey.of(caller.org(), project));
  }

  private static Listing<IssueView> page(Caller caller, Paging paging, Query<Issue, ?> query) {
    return paging.read(query).map(issues -> IssueView.ofAll(caller, issues));
  }
}
