package dev.dynaloom.tracker.api;

import static org.springframework.http.HttpStatus.CREATED;

import dev.dynaloom.tracker.model.Member;
import dev.dynaloom.tracker.model.TrackerTable;
import dev.dynaloom.tracker.model.User;
import dev.dynaloom.tracker.model.UserKey;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Users, who are shared by all organisations. */
@RestController
@RequestMapping("/admin/users")
class UserController {
  record UserForm(
      @NotNull @Pattern(regexp = Rules.ID, message = Rules.ID_MESSAGE) String login,
      @NotBlank @Size(max = Rules.LINE) String name) {}

  private final TrackerTable db;

  UserController(TrackerTable db) {
    this.db = db;
  }

  @PostMapping
  @ResponseStatus(CREATED)
  User create(@Valid @RequestBody UserForm form) {
    return db.user().create(new User(form.login(), form.name()));
  }

  @GetMapping("/{login}/orgs")
  Listing<Member> orgs(@PathVariable String login, Paging paging) {
    Existing.get(db.user(), UserKey.of(login));
    return paging.read(db.member().ofUser(login));
  }
}
