package dev.dynaloom.acceptance.tenantmodel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.tenantmodel.Projects.ApiKey;
import dev.dynaloom.acceptance.tenantmodel.Projects.Duplicate;
import dev.dynaloom.acceptance.tenantmodel.Projects.Issue;
import dev.dynaloom.acceptance.tenantmodel.Projects.IssueLabel;
import dev.dynaloom.acceptance.tenantmodel.Projects.Label;
import dev.dynaloom.acceptance.tenantmodel.Projects.Membership;
import dev.dynaloom.acceptance.tenantmodel.Projects.Org;
import dev.dynaloom.acceptance.tenantmodel.Projects.User;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.UniqueViolationException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Two tenants have the same ids, and the name of one begins the other's. */
@EngineTest
class TenantFieldTest {
  private static final UserKey ANN = UserKey.of(1);

  private ProjectsTable db;

  @BeforeEach
  void fill(Sandbox sandbox) {
    db = ProjectsTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.user().create(new User(1, "Ann"));
    for (String org : List.of("acme", "acme2")) {
      db.org().create(new Org(org, "The " + org));
      db.issue().create(new Issue(org, 1, "web", 10));
      db.label().create(new Label(org, "bug"));
    }
  }

  @Test
  void theFieldLeadsTheIdEveryByAndEveryUniqueScope() {
    ProjectsTable acme = db.forTenant("acme");
    Issue issue = acme.issue().get(IssueKey.of("acme", 1)).orElseThrow();
    List<Issue> web = acme.issue().ofProject("acme", "web").list();
    db.changeConsumer().rebuildAggregates();

    assertThat(web).containsExactly(issue);
    assertThat(acme.issue().getByNumber("acme", "web", 10)).contains(issue);
    assertThat(acme.issue().perProject("acme", "web")).contains(new IssuePerProject(1));
    assertThat(acme.settings("acme").get())
        .isEqualTo(
            new Settings(
                Optional.of(new Org("acme", "The acme")), List.of(new Label("acme", "bug"))));
    assertThatThrownBy(() -> acme.issue().create(new Issue("acme", 2, "web", 10)))
        .isInstanceOf(UniqueViolationException.class);
    assertThatThrownBy(() -> acme.issue().get(IssueKey.of("acme2", 1)))
        .hasMessageContaining("acme2");
  }

  @Test
  void anEdgeHasOneTenantForAllItsEnds() {
    IssueKey issue = IssueKey.of("acme", 1);
    LabelKey bug = LabelKey.of("acme", "bug");
    LabelKey foreign = LabelKey.of("acme2", "bug");
    IssueLabel link = db.issueLabel().link(new IssueLabel("acme", 1, "bug", 1));
    db.label().create(new Label("acme2", "idea"));

    assertThat(db.issueLabel().get(IssueLabelKey.of(issue, bug, ANN))).contains(link);
    assertThat(db.issueLabel().from(issue).to(bug).list()).containsExactly(link);
    assertThat(db.issueLabel().to(bug).via(ANN).list()).containsExactly(link);
    assertThat(db.issueLabel().to(foreign).list()).isEmpty();
    assertThat(db.traverse(issue).follow(db.issueLabel().forward()).keys()).containsExactly(bug);
    assertThatThrownBy(() -> db.issueLabel().link(new IssueLabel("acme", 1, "idea", 1)))
        .isInstanceOf(NotFoundException.class);
    assertThatThrownBy(() -> IssueLabelKey.of(issue, foreign, ANN))
        .hasMessage("A link cannot join the tenants acme and acme2");
    assertThatThrownBy(() -> db.issueLabel().from(issue).to(foreign).list())
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aSymmetricEdgeKeepsItsTenantWhenItTurnsRound() {
    db.issue().create(new Issue("acme", 2, "web", 11));
    db.duplicate().link(new Duplicate("acme", 2, 1));

    assertThat(db.duplicate().from(IssueKey.of("acme", 1)).list())
        .containsExactly(new Duplicate("acme", 1, 2));
    assertThat(db.duplicate().from(IssueKey.of("acme2", 1)).list()).isEmpty();
    db.issue().deleteWithEdges(IssueKey.of("acme", 2));
    assertThat(db.duplicate().get(DuplicateKey.of("acme", 1, 2))).isEmpty();
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aSharedNodeLinksToTheOwnRowsOfSeveralTenants() {
    db.membership().link(new Membership(1, "acme", null));
    db.membership().link(new Membership(1, "acme2", null));

    db.org().update(OrgKey.of("acme"), org -> org.title("Acme"));

    assertThat(db.membership().from(ANN).list())
        .map(Membership::title)
        .containsExactly("Acme", "The acme2");
    assertThat(db.membership().to(OrgKey.of("acme")).list())
        .map(MembershipKey::of)
        .containsExactly(MembershipKey.of(ANN, OrgKey.of("acme")));
    db.user().deleteWithEdges(ANN);
    assertThat(db.org().edgeCounts(OrgKey.of("acme2")).total()).isZero();
  }

  @Test
  void aPatternOrAUniqueFieldCanCrossTenants() {
    ApiKey first = db.apiKey().create(new ApiKey("acme", 1, "s3cret", "admin"));
    ApiKey second = db.apiKey().create(new ApiKey("acme2", 1, "other", "admin"));

    assertThat(db.apiKey().getBySecret("s3cret")).contains(first);
    assertThat(db.apiKey().withScope("admin").list()).containsExactlyInAnyOrder(first, second);
    assertThatThrownBy(() -> db.apiKey().put(new ApiKey("acme2", 1, "s3cret", "admin")))
        .isInstanceOf(UniqueViolationException.class);
  }
}
