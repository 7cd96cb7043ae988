package dev.dynaloom.tools.internal.workflow;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.Table;
import dev.dynaloom.processor.internal.diagnostic.Remedies;
import dev.dynaloom.tools.internal.build.BuildProblem;
import dev.dynaloom.tools.internal.build.TextFiles;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WorkflowsTest {
  @TempDir Path folder;
  private final List<String> warnings = new ArrayList<>();
  private final List<String> lines = new ArrayList<>();
  private final Host host =
      new Host(
          lines::add,
          warnings::add,
          new Remedies("type 'loom generate'", "type 'loom lock'", "type 'loom finish'"),
          "name another folder");

  @BeforeEach
  void writeAModelWithItsEntityInASibling() {
    write(
        "app/a/Shop.java",
        "package a; @dev.dynaloom.Table(name = \"shop\", entities = b.User.class) interface Shop {}");
    write("app/module-info.java", "module a { requires b; }");
    write(
        "sibling/b/User.java",
        "package b; @dev.dynaloom.Entity public record User(@dev.dynaloom.Id long id) {}");
    write("sibling/module-info.java", "module b { exports b; }");
  }

  @Test
  void readsPastAnyNumberOfClassesThatAreYetToBeGenerated() throws Exception {
    for (int i = 0; i < 150; i++) {
      write(
          "app/a/Use" + i + ".java",
          "package a; import other.Missing; @Missing class Use"
              + i
              + " extends Base { ShopTable db; }");
    }

    generate();

    assertThat(warnings).isEmpty();
    assertThat(folder.resolve("target/generated-sources/dynaloom/a/ShopTable.java")).exists();
  }

  @Test
  void anEnumThatSortsByNameIsANoteAndNoWarning() throws Exception {
    write(
        "sibling/b/User.java",
        """
    package b; import dev.dynaloom.*;
    @Entity @AccessPattern(name = "p", by = "team", sortBy = "rank")
    public record User(@Id long id, long team, Rank rank) { public enum Rank { LOW, HIGH } }
    """);

    generate();

    assertThat(lines)
        .anyMatch(line -> line.startsWith("  Note: User.p sorts rank by name: HIGH, LOW."));
    assertThat(warnings).isEmpty();
  }

  @Test
  void aSyntaxErrorIsGivenWithItsLine() {
    write("app/a/Broken.java", "package a;\nclass Broken {");

    assertThatThrownBy(this::generate).hasMessageContainingAll("DL604", "Broken.java:2");
  }

  @Test
  void aSyntaxErrorInASiblingsEntityIsNotReadPast() {
    write(
        "sibling/b/User.java",
        "package b; @dev.dynaloom.Entity public record User(@dev.dynaloom.Id long id String name) {}");

    assertThatThrownBy(this::generate).hasMessageContainingAll("DL604", "User.java:1");
  }

  @Test
  void aWrongEncodingIsNotReadPast() throws IOException {
    Files.writeString(
        folder.resolve("app/a/Note.java"),
        "package a; class Note { String text = \"café\"; }",
        ISO_8859_1);

    assertThatThrownBy(this::generate).hasMessageContainingAll("DL604", "Note.java:1", "UTF-8");
  }

  @Test
  void aWorkloadOfNoTableIsRefused() {
    write("locks/shops.workload.yaml", "");

    assertThatThrownBy(this::generate)
        .hasMessageContainingAll("shops.workload.yaml", "DL606", "[shop]");
  }

  @Test
  void aWorkloadWithTheShortEndingIsNotPassedOver() {
    write("locks/shop.workload.yml", "budget: 5");

    assertThatThrownBy(this::generate).hasMessageContainingAll("DL607", "must end in .yaml");
  }

  @Test
  void aChangeThatBreaksStoredDataWaitsForLock() throws Exception {
    generate();
    write(
        "sibling/b/User.java",
        "package b; @dev.dynaloom.Entity public record User(@dev.dynaloom.Id String id) {}");

    assertThatThrownBy(this::generate).hasMessageContaining("DL407");
    workflows().report(false);
    assertThatThrownBy(workflows()::validate).hasMessageContaining("DL407");
    workflows().lock();
    workflows().validate();
  }

  @Test
  void theHostSaysHowToSkipAModuleWithoutATable() {
    write("app/a/Shop.java", "package a; interface Shop {}");

    assertThatThrownBy(this::generate).hasMessageContainingAll("DL605", "or name another folder.");
  }

  @Test
  void aHugeWorkloadIsRefusedUnread() {
    write("locks/shop.workload.yaml", "#".repeat(9 << 20));

    assertThatThrownBy(this::generate).hasMessageContainingAll("DL607", "larger than 8 MB");
  }

  @Test
  void aFloodOfErrorsIsCutShort() {
    write("locks/shop.workload.yaml", "roles:\n  all:\n" + "  - Unknown.get\n".repeat(300));

    assertThatThrownBy(this::generate)
        .hasMessageStartingWith("300 errors, of which these are the first 100")
        .satisfies(failure -> assertThat(failure.getMessage()).hasLineCount(101));
  }

  @ParameterizedTest
  @EnumSource
  void eachProblemIsInTheManual(BuildProblem problem) {
    assertThat(Path.of("../docs/diagnostics/plugin.md"))
        .content(UTF_8)
        .contains("\n## " + problem.code() + " ");
  }

  private void write(String name, String text) {
    TextFiles.write(folder.resolve(name), text);
  }

  private void generate() throws URISyntaxException {
    workflows().generate();
  }

  private Workflows workflows() throws URISyntaxException {
    Path core = Path.of(Table.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Sources sources =
        new Sources(
            List.of(folder.resolve("app")),
            List.of(folder.resolve("sibling")),
            List.of(core),
            UTF_8);
    return new Workflows(
        host, sources, new Folders(folder.resolve("locks"), folder.resolve("target")), false);
  }
}
