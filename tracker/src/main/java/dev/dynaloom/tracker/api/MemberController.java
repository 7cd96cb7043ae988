package dev.dynaloom.tracker.api;

import static org.springframework.http.HttpStatus.CREATED;
import static org.springframework.http.HttpStatus.NO_CONTENT;

import dev.dynaloom.tracker.access.Secrets;
import dev.dynaloom.tracker.model.ApiKey;
import dev.dynaloom.tracker.model.ApiKeyKey;
import dev.dynaloom.tracker.model.Member;
import dev.dynaloom.tracker.model.MemberKey;
import dev.dynaloom.tracker.model.OrgKey;
import dev.dynaloom.tracker.model.TrackerTable;
import java.util.UUID;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** An organisation's members and their API keys. */
@RestController
@RequestMapping("/admin/orgs/{org}")
class MemberController {
  /** The only time that a secret is shown: the table holds its hash. */
  record NewKey(UUID id, String secret) {}

  private final TrackerTable db;

  MemberController(TrackerTable db) {
    this.db = db;
  }

  @GetMapping("/members")
  Listing<Member> members(@PathVariable String org, Paging paging) {
    Existing.get(db.org(), OrgKey.of(org));
    return paging.read(db.member().ofOrg(org));
  }

  @PutMapping("/members/{login}")
  Member add(@PathVariable String org, @PathVariable String login) {
    return db.member().put(new Member(org, login));
  }

  /** Dynaloom refuses this while the member has a key or is an assignee. */
  @DeleteMapping("/members/{login}")
  @ResponseStatus(NO_CONTENT)
  void remove(@PathVariable String org, @PathVariable String login) {
    db.member().delete(MemberKey.of(org, login));
  }

  @PostMapping("/members/{login}/keys")
  @ResponseStatus(CREATED)
  NewKey issueKey(@PathVariable String org, @PathVariable String login) {
    String secret = Secrets.generate();
    ApiKey key =
        db.apiKey().create(new ApiKey(org, UUID.randomUUID(), login, Secrets.hash(secret)));
    return new NewKey(key.id(), secret);
  }

  @GetMapping("/keys")
  Listing<ApiKey> keys(@PathVariable String org, Paging paging) {
    Existing.get(db.org(), OrgKey.of(org));
    return paging.read(db.apiKey().ofOrg(org));
  }

  /** The condition makes a mistyped id a 404, where it would pass for a revocation. */
  @DeleteMapping("/keys/{id}")
  @ResponseStatus(NO_CONTENT)
  void revokeKey(@PathVariable String org, @PathVariable UUID id) {
    db.apiKey().delete(ApiKeyKey.of(org, id), key -> key.exists());
  }
}
