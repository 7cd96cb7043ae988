package dev.dynaloom.tools.internal;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.dynaloom.tools.internal.workflow.Workflows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayersTest {
  private static final String ROOT = "dev.dynaloom.tools.internal.";

  /** From the bottom up. A package may use only those before it, so there can be no cycle. */
  private static final List<String> LAYERS =
      List.of(
          "build",
          "value",
          "importer",
          "operation",
          "workload",
          "sample",
          "design",
          "cost",
          "export",
          "compare",
          "report",
          "workflow");

  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .importUrl(Workflows.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void everyPackageIsALayer() {
    assertThat(MAIN.stream().map(JavaClass::getPackageName).distinct())
        .containsExactlyInAnyOrder(packagesFrom(0));
  }

  @Test
  void noLayerUsesOneAboveIt() {
    for (int i = 0; i < LAYERS.size() - 1; i++) {
      noClasses()
          .that()
          .resideInAPackage(ROOT + LAYERS.get(i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packagesFrom(i + 1))
          .check(MAIN);
    }
  }

  @Test
  void nothingNeedsABuildToolOrTheSdk() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.maven..", "software.amazon..", "dev.dynaloom.runtime..")
        .check(MAIN);
  }

  @Test
  void aClassHasItsNameToItself() throws IOException {
    List<String> ours = classNames("tools");
    List<String> others = new ArrayList<>();
    for (String module : List.of("core", "runtime", "processor", "maven-plugin")) {
      others.addAll(classNames(module));
    }

    assertThat(ours).isNotEmpty().doesNotHaveDuplicates();
    assertThat(ours.stream().filter(others::contains)).isEmpty();
  }

  private static String[] packagesFrom(int layer) {
    return LAYERS.stream().skip(layer).map(name -> ROOT + name).toArray(String[]::new);
  }

  private static List<String> classNames(String module) throws IOException {
    try (Stream<Path> paths = Files.walk(Path.of("..", module, "src/main/java"))) {
      return paths
          .map(path -> path.getFileName().toString())
          .filter(name -> name.matches("\\w+\\.java"))
          .toList();
    }
  }
}
