package dev.dynaloom.tracker.api;

import static org.springframework.http.HttpStatus.CREATED;
import static org.springframework.http.HttpStatus.NO_CONTENT;

import dev.dynaloom.tracker.access.Caller;
import dev.dynaloom.tracker.model.Issue;
import dev.dynaloom.tracker.model.IssueKey;
import dev.dynaloom.tracker.model.IssueLabel;
import dev.dynaloom.tracker.model.Label;
import dev.dynaloom.tracker.model.LabelKey;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import java.util.List;
import java.util.Map;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** An organisation's labels, which all its projects share. */
@RestController
@RequestMapping("/labels")
class LabelController {
  record LabelForm(
      @NotNull @Pattern(regexp = Rules.ID, message = Rules.ID_MESSAGE) String name,
      @NotNull @Pattern(regexp = "#[0-9a-f]{6}", message = "must be like #ff0000") String colour) {}

  @PostMapping
  @ResponseStatus(CREATED)
  Label create(Caller caller, @Valid @RequestBody LabelForm form) {
    return caller.db().label().create(new Label(caller.org(), form.name(), form.colour()));
  }

  @GetMapping
  Listing<Label> list(Caller caller, Paging paging) {
    return paging.read(caller.db().label().ofOrg(caller.org()));
  }

  @DeleteMapping("/{label}")
  @ResponseStatus(NO_CONTENT)
  void delete(Caller caller, @PathVariable String label) {
    caller.db().label().deleteWithEdges(LabelKey.of(caller.org(), label));
  }

  /** A deleted issue keeps its labels for its restoration, so a page here can be short. */
  @GetMapping("/{label}/issues")
  Listing<IssueView> issues(Caller caller, @PathVariable String label, Paging paging) {
    LabelKey key = LabelKey.of(caller.org(), label);
    Existing.get(caller.db().label(), key);
    return paging.read(caller.db().issueLabel().to(key)).map(links -> liveIssues(caller, links));
  }

  private static List<IssueView> liveIssues(Caller caller, List<IssueLabel> links) {
    List<IssueKey> keys =
        links.stream().map(link -> IssueKey.of(link.org(), link.project(), link.issue())).toList();
    Map<IssueKey, Issue> found = caller.db().issue().getAll(keys);
    return IssueView.ofAll(
        caller,
        keys.stream().map(found::get).filter(issue -> issue != null && !issue.deleted()).toList());
  }
}
