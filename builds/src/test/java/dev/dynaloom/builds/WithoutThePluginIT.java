package dev.dynaloom.builds;

import static dev.dynaloom.builds.Project.GENERATED;
import static dev.dynaloom.builds.Project.LOCK;
import static dev.dynaloom.builds.Project.MODEL;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testkit.TestTable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The shaded processor alone gives the lock and the code that the plugin gives, and the command
 * line its report.
 */
@NeedsOutsideTools
class WithoutThePluginIT {
  private static final String PROCESSOR_PATH =
      Stream.of("processor", "core")
          .map(module -> Checkout.artifact(Checkout.REPOSITORY, module, ".jar").toString())
          .collect(joining(File.pathSeparator));

  private static final String WORKLOAD = "src/main/dynaloom/shop.workload.yaml";

  @TempDir static Path temp;
  private static Project underMaven;

  @BeforeAll
  static void buildWithThePlugin() throws Exception {
    underMaven = Project.of(temp, "shop", "minimal");
    underMaven
        .mvn(
            "dynaloom:report",
            "-Ddynaloom.starterWorkload",
            "generate-sources",
            "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath",
            "-Dmdep.outputFile=classpath")
        .succeeds();
  }

  @Test
  void javacWithEveryWarningAsAnError() throws Exception {
    for (Path jdk : List.of(Maven.CURRENT.jdk(), Tools.jdk25())) {
      Project project = Project.of(temp, "shop");

      compile(
              project,
              jdk.resolve("bin/javac").toString(),
              "-Xlint:all",
              "-Werror",
              "-Adynaloom.dir=src/main/dynaloom")
          .succeeds();

      assertSameAsUnderMaven(project, "generated");
    }
  }

  @Test
  void javacMustBeToldWhereTheLockIs() throws Exception {
    assertThat(
            compile(Project.of(temp, "shop"), Maven.CURRENT.jdk().resolve("bin/javac").toString())
                .fails())
        .contains("-Adynaloom.dir");
  }

  @Test
  void ecj() throws Exception {
    Project project = Project.of(temp, "shop");

    compile(
            project,
            Maven.CURRENT.jdk().resolve("bin/java").toString(),
            "-jar",
            Tools.fetched("ecj.jar").toString(),
            "-17",
            "-Adynaloom.dir=src/main/dynaloom")
        .succeeds();

    assertSameAsUnderMaven(project, "generated");
  }

  @Test
  void gradle() throws Exception {
    Project project = Project.of(temp, "shop", "gradle");
    project.write(WORKLOAD, underMaven.read(WORKLOAD));

    try (TestTable table = TestTable.open()) {
      String output =
          gradle(
                  project,
                  "dynaloom",
                  "--args=create-table --yes " + LocalEngine.options(table),
                  "dynaloomReport")
              .succeeds();

      assertThat(output).contains("Created table " + table.name());
    }
    assertSameAsUnderMaven(project, "build/generated/sources/annotationProcessor/java/main");
    assertThat(project.texts("build/dynaloom"))
        .containsKey("shop/report.html")
        .isEqualTo(underMaven.texts("target/dynaloom"));

    // The root is untouched, so an incremental compilation could miss this.
    project.replace(MODEL + "Status.java", "SHIPPED", "SENT");
    assertThat(gradle(project, "--continue", "compileJava", "dynaloomReport").fails())
        .contains("[DL4", "SHIPPED");
    assertThat(project.read("build/dynaloom/shop/report.md")).containsIgnoringCase("breaking");
  }

  private static Outcome gradle(Project project, String... tasks)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Tools.gradle().toString(),
                "--no-daemon",
                "--gradle-user-home",
                Checkout.REPOSITORY.resolveSibling("gradle").toString(),
                "-Dmaven.repo.local=" + Checkout.REPOSITORY));
    command.addAll(List.of(tasks));
    return project.run(command);
  }

  private static Outcome compile(Project project, String... compiler)
      throws IOException, InterruptedException {
    Files.createDirectory(project.path("generated"));
    Files.createDirectory(project.path("classes"));
    Files.createDirectories(project.path(LOCK).getParent());
    List<String> command = new ArrayList<>(List.of(compiler));
    command.addAll(
        List.of(
            "-encoding",
            "UTF-8",
            "-cp",
            underMaven.read("classpath"),
            "-processorpath",
            PROCESSOR_PATH,
            "-s",
            "generated",
            "-d",
            "classes"));
    Checkout.filesBelow(project.path(MODEL)).forEach(file -> command.add(file.toString()));
    return project.run(command);
  }

  private static void assertSameAsUnderMaven(Project project, String generated) {
    assertThat(project.read(LOCK)).isEqualTo(underMaven.read(LOCK));
    assertThat(project.texts(generated)).isEqualTo(underMaven.texts(GENERATED));
  }
}
