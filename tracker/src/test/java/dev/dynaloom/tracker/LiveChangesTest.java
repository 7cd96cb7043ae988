package dev.dynaloom.tracker;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testkit.TestTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Takes the serving tracker through the patches in {@code tracker/changes}, as its README says. */
@Execution(ExecutionMode.CONCURRENT)
@Timeout(value = 15, unit = TimeUnit.MINUTES)
class LiveChangesTest {
  @AutoClose private final TestTable table = LocalTracker.newTable();
  private final List<Server> started = new ArrayList<>();
  private Traffic traffic;
  private Server serving;

  @Test
  void shardsTheBoardAndRetypesTheEstimateWithoutAFailedRequest(@TempDir Path builds)
      throws Exception {
    Release first = Release.current();
    serving = start(first);
    Release sharded = first.next("1-shard-the-board.patch", "accept", builds);
    Operator operator = new Operator(serving.address()).withUsers();
    Client ada = operator.startProject(operator.newOrg());
    traffic = new Traffic(ada);
    String cursor = ada.get("/projects/web/board?size=1").get("after").asString();

    deployAndMigrate(sharded);

    // This is all that a user can notice: a cursor does not outlast the keys that it points into.
    ada.at(serving.address())
        .send("GET", "/projects/web/board?after=" + cursor, "")
        .expectProblem(400, "cursor");

    Release upgraded = sharded.next("2-estimate-as-duration.patch", "accept", builds);
    deployAndMigrate(upgraded);

    // One finish ends both changes, now that both are migrated.
    assertSound(upgraded);
    Release finished = upgraded.next("3-finish.patch", "finish", builds);
    retireOldServerFor(deployBesideOld(finished));

    // The last pass clears the old attribute, and the keys of the board's old index.
    assertThat(storedAttributes()).contains("estimateHours", "GSI2PK");
    finalPass(finished);
    assertThat(storedAttributes()).contains("estimate").doesNotContain("estimateHours", "GSI2PK");
    assertSound(finished);

    traffic.exerciseEveryServer();
    traffic.stop();
  }

  private void deployAndMigrate(Release release) throws Exception {
    Server server = deployBesideOld(release);
    assertThat(release.dynaloom(table, 0, "migrate", "--json")).contains("AWAITING_FINAL_PASS");

    // The old release now writes behind the early pass. The final pass must catch up with it.
    traffic.exerciseEveryServer();
    retireOldServerFor(server);
    finalPass(release);
    traffic.exerciseEveryServer();
  }

  private Server deployBesideOld(Release release) throws Exception {
    Server server = start(release);
    traffic.routeTo(serving.address(), server.address());
    return server;
  }

  private void retireOldServerFor(Server server) throws Exception {
    traffic.routeTo(server.address());
    serving.close();
    serving = server;
  }

  private void finalPass(Release release) throws Exception {
    assertThat(release.dynaloom(table, 0, "migrate", "--old-writers-stopped", "--json"))
        .contains("\"COMPLETE\"");
  }

  /** Either command ends with status 2 if it finds anything. */
  private void assertSound(Release release) throws Exception {
    release.dynaloom(table, 0, "verify");
    release.dynaloom(table, 0, "audit");
  }

  private Set<String> storedAttributes() {
    return table.rows().stream().flatMap(row -> row.keySet().stream()).collect(toSet());
  }

  private Server start(Release release) throws IOException {
    Server server = release.start(table);
    started.add(server);
    return server;
  }

  @AfterEach
  void stopEverything() {
    if (traffic != null) {
      traffic.close();
    }
    started.forEach(Server::close);
  }
}
