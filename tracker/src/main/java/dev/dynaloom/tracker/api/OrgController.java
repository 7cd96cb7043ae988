package dev.dynaloom.tracker.api;

import static org.springframework.http.HttpStatus.CREATED;

import dev.dynaloom.tracker.model.ApiKeyKey;
import dev.dynaloom.tracker.model.Org;
import dev.dynaloom.tracker.model.OrgKey;
import dev.dynaloom.tracker.model.TrackerTable;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/** An organisation's beginning, export and end. */
@RestController
@RequestMapping("/admin/orgs")
class OrgController {
  record OrgForm(
      @NotNull @Pattern(regexp = Rules.ID, message = Rules.ID_MESSAGE) String org,
      @NotBlank @Size(max = Rules.LINE) String name) {}

  record Erased(long rows) {}

  private final TrackerTable db;
  private final JsonMapper json;

  OrgController(TrackerTable db, JsonMapper json) {
    this.db = db;
    this.json = json;
  }

  @PostMapping
  @ResponseStatus(CREATED)
  Org create(@Valid @RequestBody OrgForm form) {
    return db.org().create(new Org(form.org(), form.name()));
  }

  @GetMapping("/{org}/export")
  void export(@PathVariable String org, HttpServletResponse response) throws IOException {
    Org found = Existing.get(db.org(), OrgKey.of(org));
    response.setContentType(MediaType.APPLICATION_NDJSON_VALUE);
    new Export(db.forTenant(org), json, response.getOutputStream()).write(found);
  }

  /** A request under way can still write, so the operator repeats this until no row is removed. */
  @DeleteMapping("/{org}")
  Erased erase(@PathVariable String org) {
    // An erasure needs the tenant's writers to have stopped, and they all have keys.
    db.apiKey().deleteAll(db.apiKey().ofOrg(org).consistent().stream().map(ApiKeyKey::of).toList());
    return new Erased(db.eraseTenant(org));
  }
}
