package dev.dynaloom.builds;

import static dev.dynaloom.builds.Checkout.PUBLISHED;
import static dev.dynaloom.builds.Checkout.VERSION;
import static dev.dynaloom.builds.Checkout.artifact;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installs the last commit from a clone into an empty Maven repository. */
@NeedsOutsideTools
class InstallIT {
  private static final String MODULES =
      "--projects=.," + String.join(",", PUBLISHED) + ",test-support";

  @TempDir static Path temp;
  private static Path repository;

  @BeforeAll
  static void installAClone() throws Exception {
    repository = temp.resolve("repository");
    Maven.CURRENT
        .withRepository(repository)
        .run(freshClone(), "install", "-DskipTests", MODULES)
        .succeeds();
  }

  @Test
  void theInstalledPluginBuildsAProject() throws Exception {
    assertBuildsAProject(Maven.CURRENT.withRepository(repository));
  }

  @Test
  void theJarsAloneAreEnough() throws Exception {
    Maven maven = Maven.CURRENT.withRepository(temp.resolve("another repository"));
    Path jars = Files.createDirectory(temp.resolve("jars"));
    for (String module : List.of("core", "runtime", "processor", "tools", "maven-plugin")) {
      Path jar = Files.copy(artifact(repository, module, ".jar"), jars.resolve(module + ".jar"));
      maven
          .run(
              jars,
              "org.apache.maven.plugins:maven-install-plugin:3.1.4:install-file",
              "-Dfile=" + jar.getFileName())
          .succeeds();
    }

    assertBuildsAProject(maven);
  }

  @Test
  void anotherCloneInAnotherLocaleGivesTheSameBytes() throws Exception {
    Path clone = freshClone();
    Maven.CURRENT
        .withRepository(repository)
        .inTurkish()
        .run(clone, "package", "-Dmaven.test.skip", MODULES)
        .succeeds();

    for (String module : PUBLISHED) {
      for (String suffix : List.of(".jar", "-sources.jar", "-javadoc.jar")) {
        assertThat(clone.resolve(module + "/target/dynaloom-" + module + "-" + VERSION + suffix))
            .hasSameBinaryContentAs(artifact(repository, module, suffix));
      }
    }
  }

  @Test
  void modulesHaveStableNamesAndShareNoPackage() {
    List<String> names = new ArrayList<>();
    List<String> packages = new ArrayList<>();
    for (String module : PUBLISHED) {
      var descriptor =
          ModuleFinder.of(artifact(repository, module, ".jar"))
              .findAll()
              .iterator()
              .next()
              .descriptor();
      names.add(descriptor.name());
      packages.addAll(descriptor.packages());
    }

    assertThat(names)
        .containsExactly(
            "dev.dynaloom",
            "dev.dynaloom.runtime",
            "dev.dynaloom.processor",
            "dev.dynaloom.tools",
            "dev.dynaloom.cli",
            "dev.dynaloom.maven",
            "dev.dynaloom.testkit");
    assertThat(packages).doesNotHaveDuplicates().allMatch(name -> name.startsWith("dev.dynaloom"));
  }

  @Test
  void theProcessorBringsNoLibraryOntoTheProcessorPath() throws IOException {
    assertThat(Checkout.read(artifact(repository, "processor", ".pom")))
        .doesNotContain(
            "javapoet</artifactId>", "automaton</artifactId>", "snakeyaml</artifactId>");
    try (ZipFile jar = new ZipFile(artifact(repository, "processor", ".jar").toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .contains("dev/dynaloom/processor/internal/shaded/javapoet/JavaFile.class");
    }
  }

  private static Path freshClone() throws IOException, InterruptedException {
    Project clone = Project.of(temp);
    clone.run(List.of("git", "clone", "--quiet", "file://" + Checkout.ROOT, ".")).succeeds();
    return clone.folder();
  }

  private static void assertBuildsAProject(Maven maven) throws Exception {
    Project project = Project.of(temp, "shop", "minimal");
    maven.run(project.folder(), "compile").succeeds();
    assertThat(project.path("target/classes/com/example/shop/ShopTable.class")).exists();
    assertThat(project.path("target/dynaloom/shop/report.html")).exists();
  }
}
