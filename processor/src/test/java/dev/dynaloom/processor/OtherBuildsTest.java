package dev.dynaloom.processor;

import static dev.dynaloom.processor.Workspace.DYNALOOM;
import static dev.dynaloom.processor.Workspace.LOMBOK;
import static dev.dynaloom.processor.Workspace.Tool.ECJ;
import static dev.dynaloom.processor.Workspace.Tool.JAVAC;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.Workspace.Build;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The same model gives the same code and lock, however it reaches the processor. */
class OtherBuildsTest {
  /** No member is in alphabetical order, which is the order that ecj gives those of class files. */
  private static final String MEMBERS =
      """
      enum Status { OPEN, CLOSED }
      sealed interface Payment { record Voucher(String code) implements Payment {} record Card(String z, String a) implements Payment {} }
      @Entity
      @AccessPattern(name = "open", by = "zone", sortBy = "at", when = "status = OPEN")
      @AccessPattern(name = "byNote", by = "note")
      record Order(@Id String zone, @Id long number, Status status, Instant at, @Nullable String note, @Unique String code, Payment payment) {}
      @Entity class Customer {
        @Id(1) final String zone; @Id(2) final long account; String name; @Attribute(name = "a") int age;
        Customer(String zone, long account) { this.zone = zone; this.account = account; }
      }
      @Edge(mirrored = true)
      record Placed(@From(Customer.class) String z, @From(Customer.class) long y, @To(Order.class) String x, @To(Order.class) long w) {}
      """;

  private static final String ROOT =
      "@Table(name = \"shop\", entities = {Order.class, Customer.class}, edges = Placed.class) @Suppress(\"DL126\") interface Shop {}";

  private static final String LOMBOK_MODEL =
      """
      @Table(name = "shop", entities = {Frozen.class, Plain.class, Built.class, Fluent.class}) interface Shop {}
      @Entity @lombok.Value class Frozen { @Id long id; String name; boolean isOpen; @Nullable Part part; static int count; }
      @lombok.Value class Part { int z; int a; }
      @lombok.Getter @lombok.Setter abstract class Base { @Version private long version; }
      @Entity @lombok.Data @lombok.EqualsAndHashCode(callSuper = false) class Plain extends Base { @Id private final long id; private boolean open; @lombok.NonNull private String name; }
      @Entity @lombok.Value @lombok.Builder class Built { @Id String id; @lombok.Builder.Default int size = 1; }
      @Entity @lombok.Data @lombok.NoArgsConstructor @lombok.experimental.Accessors(fluent = true) class Fluent { @Id private String id; private int size; }
      """;

  private Workspace workspace;

  @BeforeEach
  void open(@TempDir Path folder) {
    workspace = new Workspace(folder);
  }

  private Map<String, String> generated(
      Workspace.Tool tool, List<String> processors, List<Path> classPath, String... sources)
      throws IOException {
    Map<String, String> generated =
        workspace.compile(tool, processors, classPath, sources).successful().generated();
    assertThat(generated).containsKeys("ShopTable.java", "shop.lock.yaml");
    return generated;
  }

  @Test
  void neitherTheCompilerNorMembersFromClassFilesChangeAByte() throws IOException {
    Map<String, String> expected = generated(JAVAC, List.of(DYNALOOM), List.of(), ROOT, MEMBERS);
    Path members = workspace.compile(JAVAC, List.of(), List.of(), MEMBERS).successful().classes();

    assertThat(generated(JAVAC, List.of(DYNALOOM), List.of(members), ROOT))
        .as("javac, from class files")
        .isEqualTo(expected);
    assertThat(generated(ECJ, List.of(DYNALOOM), List.of(), ROOT, MEMBERS))
        .as("ecj, from source")
        .isEqualTo(expected);
    assertThat(generated(ECJ, List.of(DYNALOOM), List.of(members), ROOT))
        .as("ecj, from class files")
        .isEqualTo(expected);
  }

  @Test
  void ecjSeesTypeUseNullabilityAsJavacDoes() throws IOException {
    String members =
        MEMBERS
            .replace("@Nullable", "@org.jspecify.annotations.Nullable")
            .replace("String name;", "@org.jspecify.annotations.Nullable String name;");
    assertThat(generated(ECJ, List.of(DYNALOOM), List.of(), ROOT, members))
        .isEqualTo(generated(JAVAC, List.of(DYNALOOM), List.of(), ROOT, members));
  }

  @Test
  void aMemberCompiledAloneGeneratesNothingAndIsNotFaulted() throws IOException {
    Build alone = workspace.compile(JAVAC, List.of(DYNALOOM), List.of(), MEMBERS).successful();
    assertThat(alone.generated()).isEmpty();
    assertThat(alone.log()).doesNotContain("[DL");
  }

  @Test
  void codeFromAnEarlierBuildOnTheClassPathIsGeneratedAfresh() throws IOException {
    Path earlier =
        workspace
            .compile(JAVAC, List.of(DYNALOOM), List.of(), ROOT, MEMBERS)
            .successful()
            .classes();
    Build later =
        workspace
            .processOnly(List.of(earlier), ROOT, MEMBERS.replace("byNote", "byRemark"))
            .successful();
    assertThat(later.generated().values()).anyMatch(text -> text.contains("byRemark("));
    assertThat(later.log().contains("[DL175]")).isEqualTo(Runtime.version().feature() == 17);
  }

  @Test
  void lombokMayRunBeforeUsAfterUsOrInAnotherModule() throws IOException {
    Map<String, String> expected =
        generated(JAVAC, List.of(DYNALOOM, LOMBOK), List.of(), LOMBOK_MODEL);
    assertThat(generated(JAVAC, List.of(LOMBOK, DYNALOOM), List.of(), LOMBOK_MODEL))
        .isEqualTo(expected);

    String[] rootAndRest = LOMBOK_MODEL.split("\n", 2);
    Path members =
        workspace.compile(JAVAC, List.of(LOMBOK), List.of(), rootAndRest[1]).successful().classes();
    assertThat(generated(JAVAC, List.of(DYNALOOM), List.of(members), rootAndRest[0]))
        .isEqualTo(expected);
  }

  @Test
  void ecjGivesTheLineInAClassAndNamesThePlaceInARecord() throws IOException {
    Build build =
        workspace.compile(
            ECJ,
            List.of(DYNALOOM),
            List.of(),
            Cases.withRoot(
                """
        @Entity
        @AccessPattern(name = "p", by = "idd")
        record A(@Id long id,
            Currency date) {}
        @Entity class B { @Id long id;
            Thread thread; }
        """));
    assertThat(build.succeeded()).isFalse();
    assertThat(build.log())
        .contains("Did you mean 'id'? (in test.A, @AccessPattern)", "(in test.A.date)")
        .containsPattern("line 6\\)[^\\[]*\\[DL107] Field 'thread'");
  }

  @Test
  void aFaultInAClassFileIsReportedAtTheRootWithItsPlace() throws IOException {
    Path members =
        workspace
            .compile(JAVAC, List.of(), List.of(), "@Entity record A(@Id long id, Currency date) {}")
            .successful()
            .classes();
    Build build =
        workspace.compile(
            JAVAC,
            List.of(DYNALOOM),
            List.of(members),
            "\n@Table(name = \"abc\", entities = A.class) interface Root {}");
    assertThat(build.log()).containsPattern("Model.java:2: error: \\[DL107].*\\(in test.A.date\\)");
  }

  @Test
  void jspecifyInAClassFileIsSeenOrWarnedOf() throws IOException {
    Path members =
        workspace
            .compile(
                JAVAC,
                List.of(),
                List.of(),
                "@Entity record A(@Id long id, @org.jspecify.annotations.Nullable String note) {}")
            .successful()
            .classes();
    Build build =
        workspace
            .compile(
                JAVAC,
                List.of(DYNALOOM),
                List.of(members),
                "@Table(name = \"abc\", entities = A.class) interface Root {}")
            .successful();
    boolean seen =
        build.generated().values().stream().anyMatch(text -> text.contains("removeNote"));
    assertThat(build.log().contains("[DL126]")).isNotEqualTo(seen);
  }
}
