package dev.dynaloom.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever a model is like, its generated code compiles without a warning, or it is refused. */
class AwkwardModelsTest {

  static Stream<Arguments> models() {
    return Cases.in("awkward-models.txt");
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("models")
  void generatedCodeCompiles(String name, String source, @TempDir Path folder) {
    assertCompiles(name, folder, source);
  }

  @Test
  void theWidestRecordCompiles(@TempDir Path folder) {
    List<String> types =
        List.of(
            "String",
            "Instant",
            "@Nullable BigDecimal",
            "List<UUID>",
            "int",
            "Optional<DayOfWeek>");
    String fields =
        IntStream.range(1, 250)
            .mapToObj(i -> types.get(i % types.size()) + " field" + i)
            .collect(Collectors.joining(", "));
    assertCompiles(
        "250 fields", folder, Cases.withRoot("@Entity record A(@Id long id, " + fields + ") {}"));
  }

  @Test
  void aWiderClassIsRefused(@TempDir Path folder) {
    String fields =
        IntStream.range(0, 250).mapToObj(i -> "long field" + i + ";").collect(Collectors.joining());
    Compilation compilation =
        Builds.javac(folder)
            .compile(
                Models.files(Cases.withRoot("@Entity class A { @Id long id; " + fields + " }")));
    assertThat(Builds.ours(compilation))
        .map(Builds::text)
        .singleElement()
        .asString()
        .contains("DL161", "251 fields", "250");
  }

  @Test
  void aModelInTheUnnamedPackageCompiles(@TempDir Path folder) {
    JavaFileObject source =
        JavaFileObjects.forSourceString(
            "Root",
            "import dev.dynaloom.*; @Table(name = \"abc\", entities = Root.A.class) interface Root { @Entity record A(@Id long id) {} }");
    Compilation compilation = Builds.javac(folder).compile(source);
    assertThat(compilation.errors()).isEmpty();
    assertThat(compilation.generatedSourceFile("RootTable")).isPresent();
  }

  private static void assertCompiles(String name, Path folder, String source) {
    // The planner may warn of these models' keys, which is not what is tested here.
    Compilation compilation =
        Builds.javac(folder, "-Xlint:all,-auxiliaryclass,-processing,-path")
            .compile(Models.files(source));
    assertThat(compilation.errors()).as(name).isEmpty();
    assertThat(compilation.warnings())
        .as(name)
        .filteredOn(warning -> !Builds.text(warning).startsWith("[DL"))
        .isEmpty();
    assertThat(compilation.generatedSourceFile("test.RootTable")).as(name).isPresent();
  }
}
