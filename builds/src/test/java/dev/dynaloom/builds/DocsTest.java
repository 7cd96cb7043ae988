package dev.dynaloom.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DocsTest {
  static Stream<String> pages() {
    return Stream.concat(
        Stream.of("README.md", "tracker/README.md"),
        Checkout.filesBelow(Checkout.ROOT.resolve("docs")).stream()
            .map(file -> Checkout.ROOT.relativize(file).toString())
            .filter(name -> name.endsWith(".md")));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void codeIsTakenFromCompiledSources(String name) {
    assertThat(new Page(Checkout.ROOT, Checkout.ROOT.resolve(name)).faultsInCode())
        .as(name)
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksResolve(String name) {
    assertThat(new Page(Checkout.ROOT, Checkout.ROOT.resolve(name)).brokenLinks())
        .as(name)
        .isEmpty();
  }

  @Test
  void findsTheFaultsOfAStalePage(@TempDir Path root) throws IOException {
    Files.writeString(
        Files.createDirectories(root.resolve("app/src/main/java")).resolve("A.java"),
        "class A {\n  int kept;\n}");
    Page page =
        new Page(
            root,
            Files.writeString(
                root.resolve("page.md"),
                """
        # The `A` class
        [good](#the-a-class), [bad](#other), [gone](gone.md), [far](https://example.com), `[code](x)`

        <!-- from: app/src/main/java/A.java -->
        ```java
        int kept;
        ```
        <!-- from: app/src/main/java/A.java -->
        ```java
        int renamed;
        ```
        ```java
        int unnamed;
        ```
        """));

    assertThat(page.brokenLinks()).containsExactly("#other", "gone.md");
    assertThat(page.faultsInCode())
        .satisfiesExactly(
            fault -> assertThat(fault).contains("int renamed;", "is not in"),
            fault -> assertThat(fault).contains("int unnamed;", "needs"));
  }
}
