// A fixture of release 0.2.0. Later changes must keep it passing unedited.
package dev.dynaloom.tools.internal.compare;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.dynaloom.tools.internal.build.TextFiles;
import dev.dynaloom.tools.internal.design.Compiled;
import dev.dynaloom.tools.internal.workload.Workload;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The workload file and the report of release 0.2.0 still load, and mean the same. */
class Release02FilesTest {
  private static final Path FOLDER = Path.of("src/test/resources/release/0.2.0/league");
  private static final String MODEL =
      """
      @Table(name = "league", entities = {Team.class, Player.class}, edges = Rival.class,
          predicateCatalog = true) interface League {}
      @Entity @AccessPattern(name = "table", sortBy = "desc(points)")
      record Team(@TenantField String league, @Id int id, String name, int points,
          @TotalOf(value = Player.class, via = "team") long players) {}
      enum Foot { @Variant("L") LEFT, RIGHT }
      record Card(int id) {}
      @Entity @AccessPattern(name = "skilled", by = "each(skills)", returns = Card.class)
      record Player(@TenantField String league, @Id int id, @References(Team.class) int team,
          @Copy(via = "team", field = "name") String teamName, Foot foot, Set<String> skills) {}
      @Edge(predicate = "Rivals", enforced = false)
      record Rival(@TenantField String league, @From(Team.class) int home, @To(Team.class) int away) {}
      """;

  private static String read(String name) {
    return TextFiles.read(FOLDER.resolve(name)).orElseThrow();
  }

  @Test
  void theWorkloadMeansTheSame() {
    Compiled league = Compiled.of(MODEL);
    String file = read("league.workload.yaml");
    Workload workload = league.under(file).workload();

    assertThat(league.findings(file)).isEmpty();
    assertThat(workload.tenants().count()).isEqualTo(200);
    assertThat(workload.tenants().largest()).isEqualTo(0.25);
    assertThat(workload.data("Player").field("skills").members()).isEqualTo(3);
    assertThat(workload.data("Player").field("team").distinct()).isEqualTo(10);
    assertThat(workload.data("Player").field("team").hottest()).isEqualTo(0.3);
    assertThat(List.of("Player.putIf", "Player.getAndDelete", "Team.upsert", "table.predicates"))
        .map(name -> workload.calls(name).rate())
        .containsExactly(1.0, 2.0, 3.0, 1.0 / 60);
    assertThat(List.of("Player.putIf", "Team.upsert", "Team.updateInSteps"))
        .map(name -> String.join(",", workload.calls(name).changes()))
        .containsExactly("team", "points", "name");
    assertThat(List.of("Team.update", "Team.upsert", "Team.updateInSteps"))
        .allSatisfy(name -> assertThat(workload.calls(name).adds()).containsExactly("points"));
    assertThat(workload.deployment().provisioned()).isFalse();
    assertThat(league.exports(file).get("iam-coach.json"))
        .contains("_tenant#${aws:PrincipalTag/org}#Team#*");
    assertThat(JsonParser.parseString(league.reports(file).get("report.json")).toString())
        .contains("\"foot\":{\"S\":\"L\"}", "\"players\":{\"N\":\"1\"}");
  }

  @Test
  void theReportServesAsABase(@TempDir Path folder) {
    Branch head = new Branch(folder).model(MODEL).workload("league", read("league.workload.yaml"));

    JsonObject same = compared(head.built());
    JsonObject changed = compared(head.model(MODEL.replace("String name", "@Unique String name")));

    assertThat(same.get("before").getAsDouble()).isEqualTo(98.18059461076737);
    assertThat(same.get("byKeysAlone").getAsBoolean()).isFalse();
    assertThat(List.of("patterns", "addedIndexes", "removedIndexes", "changes", "diverged"))
        .allSatisfy(list -> assertThat(same.getAsJsonArray(list)).as(list).isEmpty());
    assertThat(changed.getAsJsonObject("backfill").getAsJsonArray("types"))
        .map(JsonElement::getAsString)
        .containsExactly("Team");
  }

  private static JsonObject compared(Branch head) {
    head.goals().report(false, FOLDER.resolve("report.json"));
    return head.json("league").getAsJsonObject("comparison");
  }
}
