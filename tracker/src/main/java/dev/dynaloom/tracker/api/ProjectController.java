package dev.dynaloom.tracker.api;

import static org.springframework.http.HttpStatus.CREATED;

import dev.dynaloom.tracker.access.Caller;
import dev.dynaloom.tracker.model.Project;
import dev.dynaloom.tracker.model.ProjectKey;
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

/** Projects, each with its counts by status. */
@RestController
@RequestMapping("/projects")
class ProjectController {
  record ProjectForm(
      @NotNull @Pattern(regexp = Rules.ID, message = Rules.ID_MESSAGE) String code,
      @NotBlank @Size(max = Rules.LINE) String name) {}

  @PostMapping
  @ResponseStatus(CREATED)
  Project create(Caller caller, @Valid @RequestBody ProjectForm form) {
    return caller
        .db()
        .project()
        .create(new Project(caller.org(), form.code(), form.name(), 0, 0, 0));
  }

  @GetMapping
  Listing<Project> list(Caller caller, Paging paging) {
    return paging.read(caller.db().project().ofOrg(caller.org()));
  }

  @GetMapping("/{project}")
  Project get(Caller caller, @PathVariable String project) {
    return Existing.get(caller.db().project(), ProjectKey.of(caller.org(), project));
  }
}
