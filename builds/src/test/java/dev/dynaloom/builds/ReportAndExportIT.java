package dev.dynaloom.builds;

import static dev.dynaloom.builds.Project.LOCK;
import static dev.dynaloom.builds.Project.MODEL;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The goals {@code report}, {@code export} and {@code import}. */
class ReportAndExportIT {
  private static final String WORKLOAD = "src/main/dynaloom/shop.workload.yaml";
  private static final String OUTPUT = "target/dynaloom/shop";

  @TempDir Path temp;

  @Test
  void theReportShowsAChangeThatTheLockHasNotAccepted() throws Exception {
    Project project = Project.of(temp, "shop", "minimal");
    project.mvn("dynaloom:lock", "dynaloom:report", "-Ddynaloom.starterWorkload").succeeds();
    String locked = project.read(LOCK);
    String edited = project.read(WORKLOAD) + "# Edited.\n";
    project.write(WORKLOAD, edited);

    project.write("base/shop/report.json", project.read(OUTPUT + "/report.json"));
    project.replace(MODEL + "Status.java", "SHIPPED", "SENT");
    project.mvn("dynaloom:report", "-Ddynaloom.starterWorkload", "-Ddynaloom.base=base").succeeds();

    assertThat(project.read(OUTPUT + "/report.md"))
        .startsWith("# What this change costs: table shop")
        .contains("Stored rows would break.", "SHIPPED")
        .containsIgnoringCase("breaking");
    assertThat(project.read(LOCK)).isEqualTo(locked);
    assertThat(project.read(WORKLOAD)).isEqualTo(edited);

    project.write(WORKLOAD, "\nbugdet: 10\n");
    assertThat(project.mvn("dynaloom:validate").fails())
        .contains("shop.workload.yaml:2", "bugdet", "SHIPPED");
  }

  @Test
  void anExportedModelImportsAndCompiles() throws Exception {
    Project exporter = Project.of(temp, "shop", "minimal");
    exporter.write(OUTPUT + "/iam-formerRole.json", "{}");
    exporter.mvn("dynaloom:export").succeeds();
    assertThat(exporter.texts(OUTPUT))
        .containsKeys("cloudformation.yaml", "terraform.tf")
        .doesNotContainKey("iam-formerRole.json");

    Project importer = Project.of(temp, "minimal");
    importer.write("model.json", exporter.read(OUTPUT + "/workbench.json"));
    assertThat(importer.mvn("dynaloom:import", "-Dmodel=model.json", "compile").succeeds())
        .contains("Check: ");
    assertThat(importer.path("target/classes/com/example/model/Order.class")).exists();

    String order = "src/main/java/com/example/model/Order.java";
    importer.write(order, "// Mine.");
    assertThat(importer.mvn("dynaloom:import", "-Dmodel=model.json").fails())
        .contains("Order.java", "DL609");
    assertThat(importer.read(order)).isEqualTo("// Mine.");
  }
}
