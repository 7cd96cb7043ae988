package dev.dynaloom.tracker.api;

import static org.springframework.http.HttpStatus.CREATED;
import static org.springframework.http.HttpStatus.NO_CONTENT;

import dev.dynaloom.tracker.access.Caller;
import dev.dynaloom.tracker.model.Comment;
import dev.dynaloom.tracker.model.CommentKey;
import dev.dynaloom.tracker.model.IssueKey;
import dev.dynaloom.tracker.model.TrackerTable;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.UUID;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** An issue's comments. Each write here also changes the issue's total, in one transaction. */
@RestController
@RequestMapping("/projects/{project}/issues/{number}/comments")
class CommentController {
  record CommentForm(@NotBlank @Size(max = Rules.TEXT) String text) {}

  @PostMapping
  @ResponseStatus(CREATED)
  Comment create(
      Caller caller,
      @PathVariable String project,
      @PathVariable long number,
      @Valid @RequestBody CommentForm form) {
    // Dynaloom sets the time.
    Comment comment =
        new Comment(
            caller.org(),
            project,
            number,
            UUID.randomUUID(),
            caller.login(),
            form.text(),
            Instant.EPOCH);
    TrackerTable db = caller.db();
    db.transaction(
        tx -> {
          tx.issue().check(IssueKey.of(caller.org(), project, number), IssueController::notDeleted);
          tx.comment().create(comment);
        });
    return Existing.get(db.comment(), CommentKey.of(comment));
  }

  @GetMapping
  Listing<Comment> list(
      Caller caller, @PathVariable String project, @PathVariable long number, Paging paging) {
    Existing.get(caller.db().issue(), IssueKey.of(caller.org(), project, number));
    return paging.read(caller.db().comment().onIssue(caller.org(), project, number));
  }

  @DeleteMapping("/{id}")
  @ResponseStatus(NO_CONTENT)
  void delete(
      Caller caller,
      @PathVariable String project,
      @PathVariable long number,
      @PathVariable UUID id) {
    caller.db().comment().delete(CommentKey.of(caller.org(), project, number, id));
  }
}
