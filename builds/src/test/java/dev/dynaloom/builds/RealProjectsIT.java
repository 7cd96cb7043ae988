package dev.dynaloom.builds;

import static dev.dynaloom.builds.Project.GENERATED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testkit.TestTable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsOutsideTools
class RealProjectsIT {
  @TempDir Path temp;

  /**
   * The project has named modules, Lombok and plain classes in a sibling, two tables, MapStruct,
   * our processor beside our plugin, the oldest supported SDK, and warnings as errors.
   */
  @Test
  void aModularProjectGetsTheSameCodeOnEveryToolchain() throws Exception {
    Maven oldest =
        new Maven(
            Tools.fetched("apache-maven-3.8.7"), Maven.CURRENT.jdk(), Checkout.REPOSITORY, "");
    Maven newest =
        new Maven(Tools.fetched("apache-maven-3.9.16"), Tools.jdk25(), Checkout.REPOSITORY, "")
            .inTurkish();

    Project first = Project.of(temp, "modules");
    oldest.run(first.folder(), "dynaloom:lock", "generate-sources").succeeds();
    assertThat(first.path("domain/target/classes")).doesNotExist();
    var code = first.texts("app/" + GENERATED);
    var locks = first.texts("app/src/main/dynaloom");
    var reports = first.texts("app/target/dynaloom");
    assertThat(locks).containsOnlyKeys("billing.lock.yaml", "inventory.lock.yaml");
    oldest.run(first.folder(), "install", "-DskipTests").succeeds();

    // Built alone, the module reads its entities from the sibling's jar.
    assertThat(oldest.run(first.folder(), "--projects=app", "dynaloom:validate", "test").succeeds())
        .contains("Tests run: 3, Failures: 0");
    assertThat(first.texts("app/src/main/dynaloom")).isEqualTo(locks);

    Project second = Project.of(temp, "modules");
    assertThat(
            newest
                .run(
                    second.folder(),
                    "--show-version",
                    "package",
                    "dynaloom:cli",
                    "-Dargs=get Fine 7 --explain")
                .succeeds())
        .contains(
            "Java version: 25",
            "Default locale: tr_TR",
            "Tests run: 3, Failures: 0",
            "GetItem at Fine#7");
    assertThat(second.texts("app/" + GENERATED)).isEqualTo(code);
    assertThat(second.texts("app/src/main/dynaloom")).isEqualTo(locks);
    assertThat(second.texts("app/target/dynaloom")).isEqualTo(reports);
  }

  @Test
  void aSpringBootServiceTestsWithTheTestkitAndItsJarRunsTheCommandLine() throws Exception {
    Project service = Project.of(temp, "shop", "spring");

    assertThat(service.mvn("package").succeeds())
        .contains("Tests run: 3, Failures: 0, Errors: 0, Skipped: 0");

    try (TestTable table = TestTable.open()) {
      String fromTheJar =
          "-cp target/shop-service-1.jar -Dloader.main=dev.dynaloom.cli.Main org.springframework.boot.loader.launch.PropertiesLauncher";
      List<String> command =
          new ArrayList<>(List.of(Maven.CURRENT.jdk().resolve("bin/java").toString()));
      command.addAll(
          List.of(
              (fromTheJar + " create-table --model shop --yes " + LocalEngine.options(table))
                  .split(" ", -1)));

      // Nothing else, although the jar has a Logback that is not configured.
      assertThat(service.run(command).succeeds())
          .hasLineCount(2)
          .endsWith("Created table " + table.name() + ".\n");
    }
  }

  @Test
  void aRuntimeOfAnotherVersionIsRefused() throws Exception {
    Project project = Project.of(temp, "shop", "minimal");
    Path other =
        Files.createDirectories(Checkout.REPOSITORY.resolve("dev/dynaloom/dynaloom-runtime/0.0.1"));
    Files.write(other.resolve("dynaloom-runtime-0.0.1.jar"), new byte[0]);
    Files.writeString(
        other.resolve("dynaloom-runtime-0.0.1.pom"),
        """
        <project>
          <modelVersion>4.0.0</modelVersion>
          <groupId>dev.dynaloom</groupId><artifactId>dynaloom-runtime</artifactId><version>0.0.1</version>
        </project>
        """);
    project.replace(
        "pom.xml",
        Checkout.VERSION + "</version>\n    </dependency>",
        "0.0.1</version>\n    </dependency>");

    assertThat(project.mvn("generate-sources").fails())
        .contains("DL602", "dynaloom-runtime is version 0.0.1");
  }
}
