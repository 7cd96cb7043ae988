package dev.dynaloom.acceptance.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.tenantmodel.DuplicateKey;
import dev.dynaloom.acceptance.tenantmodel.IssueKey;
import dev.dynaloom.acceptance.tenantmodel.LabelKey;
import dev.dynaloom.acceptance.tenantmodel.Projects.ApiKey;
import dev.dynaloom.acceptance.tenantmodel.Projects.Duplicate;
import dev.dynaloom.acceptance.tenantmodel.Projects.Issue;
import dev.dynaloom.acceptance.tenantmodel.Projects.Label;
import dev.dynaloom.acceptance.tenantmodel.Projects.Membership;
import dev.dynaloom.acceptance.tenantmodel.Projects.Org;
import dev.dynaloom.acceptance.tenantmodel.Projects.User;
import dev.dynaloom.acceptance.tenantmodel.ProjectsTable;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.IamPolicy;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;

@EngineTest
class TenantPoliciesTest {
  private Sandbox sandbox;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    ProjectsTable.on(sandbox.rawClient(), sandbox.name()).createTable();
  }

  /** One id begins another, and one is the name of a shared type. */
  @ParameterizedTest
  @ValueSource(strings = {"acme", "acme2", "User"})
  void aTenantsRoleMaySendEachRequestForItsOwnTenantAndNoneForAnother(String org) {
    callEverything(table(Mishaps.NONE), org, 1);
    callEverything(table(Mishaps.lostRaces(sandbox, row -> true)), org, 11);
    List<DynamoDbRequest> sent = sandbox.requests();

    assertThat(sandbox.requests(QueryRequest.class)).anyMatch(query -> query.indexName() != null);
    assertThat(member(Map.of("org", org)).denied(sent)).isEmpty();
    for (String other : List.of("acme", "acme2", "acm", "User", "", "*")) {
      if (!other.equals(org)) {
        assertDeniesEach(member(Map.of("org", other)), sent);
      }
    }
    assertDeniesEach(member(Map.of()), sent);
  }

  @Test
  void anotherRoleReachesEveryTenantButOnlyItsOwnTypes() {
    ProjectsTable filler = ProjectsTable.on(sandbox.rawClient(), sandbox.name());
    filler.user().create(new User(1, "Ann"));
    filler.org().create(new Org("acme", "Acme"));
    filler.apiKey().create(new ApiKey("acme", 1, "secret", "read"));
    ProjectsTable db = table(Mishaps.NONE);
    IamPolicy support = Outputs.policy("projects", "support");

    db.issue().get(IssueKey.of("acme", 1));
    db.issue().get(IssueKey.of("other", 1));
    db.apiKey().getBySecret("secret");
    db.apiKey().withScope("read").list();
    db.membership().link(new Membership(1, "acme", null));
    assertThat(support.denied(sandbox.requests())).isEmpty();

    sandbox.forgetRequests();
    db.label().get(LabelKey.of("acme", "bug"));
    assertThat(support.denied(sandbox.requests())).hasSize(1);
  }

  @Test
  void theConsumerAndTheAdministratorReachTenantsRows() {
    ProjectsTable.on(sandbox.rawClient(), sandbox.name())
        .issue()
        .create(new Issue("acme", 1, "web", 1));
    ProjectsTable db = table(Mishaps.NONE);

    db.changeConsumer().poller(sandbox.streamsClient(), "test").poll();
    assertThat(sandbox.keys()).anyMatch(key -> key.startsWith("_tenant#acme#_counted#"));
    assertThat(Outputs.policy("projects", "table.stream").denied(sandbox.requests())).isEmpty();

    sandbox.forgetRequests();
    assertThat(db.eraseTenant("acme", TableJobOptions.defaults())).isPositive();
    assertThat(Outputs.policy("projects", "table.administer").denied(sandbox.requests())).isEmpty();
  }

  /** A create ends with its first refusal, so rivals leave those alone. */
  private void callEverything(ProjectsTable table, String org, long id) {
    ProjectsTable calm = table(Mishaps.NONE).forTenant(org);
    ProjectsTable db = table.forTenant(org);
    IssueKey key = IssueKey.of(org, id);
    IssueKey next = IssueKey.of(org, id + 1);
    calm.issue().create(new Issue(org, id, "web", id));
    calm.label().create(new Label(org, "bug" + id));
    db.issue().put(new Issue(org, id + 1, "web", id + 1));
    db.issue().update(key, issue -> issue.number(id + 2));
    calm.duplicate().link(new Duplicate(org, id, id + 1));
    db.issue().get(key);
    db.issue().getAll(List.of(key, next));
    db.snapshot(List.of(key, next));
    db.issue().getByNumber(org, "web", id + 2);
    db.issue().ofProject(org, "web").list();
    db.issue().perProject(org, "web");
    db.duplicate().from(key).list();
    db.issueLabel().from(key).list();
    db.settings(org).get();
    db.duplicate().unlink(DuplicateKey.of(key, next));
    for (int repeat = 0; repeat < 2; repeat++) {
      db.transaction(
          "token" + id,
          tx -> {
            tx.issue().update(key, issue -> issue.project("app"));
            tx.issue().delete(next);
          });
    }
    db.issue().delete(key);
  }

  private static void assertDeniesEach(IamPolicy policy, List<DynamoDbRequest> requests) {
    IamPolicy nothing = new IamPolicy(Map.of("Statement", List.of()));
    assertThat(policy.denied(requests)).hasSizeGreaterThan(50).isEqualTo(nothing.denied(requests));
  }

  private ProjectsTable table(Interceptor mishap) {
    return ProjectsTable.on(
        sandbox.client(mishap),
        TableOptions.defaults().withTableName(sandbox.name()).withRetries(10, Duration.ZERO));
  }

  private static IamPolicy member(Map<String, String> tags) {
    return Outputs.policy("projects", "member", tags);
  }
}
