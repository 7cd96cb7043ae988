package dev.dynaloom.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each model marks its faulty lines with {@code //! code words}. The compiler must report exactly
 * those codes, on those lines, in messages that hold those words.
 */
class MistakesTest {
  private static final Pattern MARK = Pattern.compile("//! (DL\\d{3}) ?(.*)");

  static Stream<Arguments> mistakes() {
    return Stream.of(
            "mistakes-read.txt",
            "mistakes-beans.txt",
            "mistakes-check.txt",
            "mistakes-references.txt",
            "mistakes-upgrades.txt",
            "mistakes-tenants.txt")
        .flatMap(Cases::in);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("mistakes")
  void isReportedWhereItStands(String name, String source, @TempDir Path folder) {
    Compilation compilation = Builds.javac(folder, "-proc:only").compile(Models.files(source));

    List<String> lines = source.lines().toList();
    List<String> marks = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Matcher mark = MARK.matcher(lines.get(i));
      if (mark.find()) {
        marks.add("test/Model.java:" + (i + 1) + " " + mark.group(1));
      }
    }
    assertThat(marks).isNotEmpty();
    assertThat(Builds.ours(compilation))
        .as("%s: %s", name, compilation.diagnostics())
        .map(MistakesTest::place)
        .containsExactlyInAnyOrderElementsOf(marks);
    for (Diagnostic<? extends JavaFileObject> found : Builds.ours(compilation)) {
      String words =
          MARK.matcher(lines.get((int) found.getLineNumber() - 1))
              .results()
              .findFirst()
              .orElseThrow()
              .group(2);
      assertThat(Builds.text(found)).as(name).contains(words);
    }
  }

  private static String place(Diagnostic<? extends JavaFileObject> found) {
    return found.getSource().getName()
        + ":"
        + found.getLineNumber()
        + " "
        + Builds.text(found).substring(1, "[DL000".length());
  }
}
