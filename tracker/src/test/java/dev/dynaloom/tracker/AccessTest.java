package dev.dynaloom.tracker;

import static dev.dynaloom.tracker.SharedService.OPERATOR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.tracker.access.Secrets;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class AccessTest {
  private final Client admin = OPERATOR.client();
  private final String org = OPERATOR.newOrg();
  private final Client ada = OPERATOR.startProject(org);

  @Test
  void eachHalfOfTheApiNeedsItsOwnKindOfKey() {
    ada.withKey("").send("GET", "/projects", "").expectProblem(401, "Authorization");
    ada.withKey("guess").send("GET", "/projects", "").expectProblem(401, "unknown");
    admin.send("GET", "/projects", "").expectProblem(401, "unknown");
    ada.withKey("")
        .send("GET", "/admin/orgs/" + org + "/export", "")
        .expectProblem(401, "Authorization");
    ada.send("DELETE", "/admin/orgs/" + org, "").expectProblem(401, "operator");
  }

  @Test
  void aKeyIsStoredAsItsHashAndWorksUntilItIsRevoked() {
    String keys = "/admin/orgs/" + org + "/keys";
    assertThat(SharedService.TABLE.rows().toString())
        .contains(Secrets.hash(ada.key()))
        .doesNotContain(ada.key());

    admin.send("DELETE", keys + "/" + UUID.randomUUID(), "").expectProblem(404, "ApiKey");
    admin.delete(keys + "/" + admin.list(keys, "id").get(0));

    ada.send("GET", "/projects", "").expectProblem(401, "revoked");
  }

  @Test
  void aUserOfTwoOrganisationsSeesOnlyThatOfTheKey() {
    String other = OPERATOR.newOrg();
    admin.create("/admin/users", "{'login':'cy','name':'Cy'}");
    Client here = OPERATOR.join(org, "cy");
    Client there = OPERATOR.join(other, "cy");
    there.create("/projects", "{'code':'web','name':'Another website'}");
    here.create("/projects/web/issues", "{'title':'Private','assignee':'cy'}");

    assertThat(admin.list("/admin/users/cy/orgs", "org")).containsExactlyInAnyOrder(org, other);
    assertThat(here.list("/my/assigned", "title")).containsExactly("Private");
    assertThat(there.list("/my/assigned", "title")).isEmpty();
    assertThat(there.list("/projects/web/board", "title")).isEmpty();
    there.send("GET", "/projects/web/issues/1", "").expectProblem(404, "Issue");
    there.send("DELETE", "/projects/web/issues/1", "").expectProblem(404, "Issue");
  }

  @Test
  void anAssigneeIsAlwaysAMember() {
    String members = "/admin/orgs/" + org + "/members";
    String forBob = "{'title':'Task','assignee':'bob'}";
    ada.create("/projects/web/issues", "{'title':'Task'}");
    ada.send("PUT", "/projects/web/issues/1?version=1", forBob).expectProblem(404, "Member");

    admin.send("PUT", members + "/bob", "").expect(200);
    ada.send("PUT", "/projects/web/issues/1?version=1", forBob).expect(200);
    admin.send("DELETE", members + "/bob", "").expectProblem(409, "Issue");

    ada.send("PUT", "/projects/web/issues/1?version=2", "{'title':'Task'}").expect(200);
    admin.delete(members + "/bob");
    assertThat(admin.list(members, "login")).containsExactly("ada");
  }
}
