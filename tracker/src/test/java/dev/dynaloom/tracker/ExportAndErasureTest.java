package dev.dynaloom.tracker;

import static dev.dynaloom.tracker.SharedService.OPERATOR;
import static dev.dynaloom.tracker.SharedService.TABLE;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class ExportAndErasureTest {
  private final Client admin = OPERATOR.client();

  @Test
  void anExportHasWhatADumpHasAndTheMembersUsers() throws Exception {
    String org = OPERATOR.newOrg();
    fill(org);

    String export = export(org);
    String dump = Release.current().dynaloom(TABLE, 0, "dump", "--tenant", org);

    Map<String, Long> expected = new HashMap<>(countByType(dump));
    expected.put("User", 1L);
    expected.put("End", 1L);
    assertThat(countByType(export)).isEqualTo(expected);
    assertThat(export).contains("Ada Lovelace", "In the bin", "A remark").doesNotContain("Bob");
  }

  @Test
  void anErasureRemovesEveryRowOfOneOrganisation() {
    String kept = OPERATOR.newOrg();
    fill(kept);
    String keptExport = export(kept);
    int rowsBefore = TABLE.rows().size();
    String erased = OPERATOR.newOrg();
    Client ada = fill(erased);

    assertThat(erase(erased)).isPositive();
    assertThat(erase(erased)).isZero();

    assertThat(TABLE.rows()).hasSize(rowsBefore);
    ada.send("GET", "/projects", "").expectProblem(401, "revoked");
    assertThat(admin.list("/admin/users/ada/orgs?size=100", "org"))
        .contains(kept)
        .doesNotContain(erased);
    assertThat(export(kept)).isEqualTo(keptExport);
  }

  /** Stores a value of every type. */
  private static Client fill(String org) {
    Client ada = OPERATOR.startProject(org);
    ada.create("/labels", "{'name':'bug','colour':'#ff0000'}");
    ada.create("/projects/web/issues", "{'title':'Epic','assignee':'ada'}");
    ada.create("/projects/web/issues/1/sub-issues", "{'title':'In the bin'}");
    ada.create("/projects/web/issues/2/comments", "{'text':'A remark'}");
    ada.send("PUT", "/projects/web/issues/2/labels/bug", "").expect(204);
    ada.delete("/projects/web/issues/2");
    return ada;
  }

  private String export(String org) {
    Reply reply = admin.send("GET", "/admin/orgs/" + org + "/export", "");
    assertThat(reply.response().statusCode()).isEqualTo(200);
    return reply.response().body();
  }

  private long erase(String org) {
    return admin.send("DELETE", "/admin/orgs/" + org, "").expect(200).get("rows").asLong();
  }

  private static Map<String, Long> countByType(String output) {
    return output
        .lines()
        .filter(line -> line.startsWith("{"))
        .map(JsonMapper.shared()::readTree)
        .collect(groupingBy(line -> line.get("type").asString(), counting()));
  }
}
