package dev.dynaloom.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/tutorial.md, and holds it to the output that it quotes. */
class TutorialIT {
  private static final String BOOK = "src/main/java/com/example/library/Book.java";
  private static final String BY_TITLE = "@AccessPattern(name = \"byTitle\", by = \"title\")";
  private static final Pattern QUOTED_OUTPUT = Pattern.compile("(?ms)^```text\\n(.*?)^```$");

  @Test
  void everyStepGoesAsWritten(@TempDir Path temp) throws Exception {
    Project project = Project.of(temp, "tutorial");
    StringBuilder output = new StringBuilder();

    output.append(project.mvn("generate-sources").succeeds());
    assertThat(project.path("src/main/dynaloom/library.lock.yaml")).exists();
    assertThat(project.path("target/dynaloom/library/report.html")).exists();
    output.append(project.mvn("test").succeeds());

    project.replace(BOOK, "by = \"author\"", "by = \"auther\"");
    output.append(project.mvn("generate-sources").fails());
    project.replace(BOOK, "by = \"auther\"", "by = \"author\"");

    project.replace(BOOK, "@Entity", "@Entity\n" + BY_TITLE);
    output.append(project.mvn("generate-sources").fails());
    project.mvn("dynaloom:lock").succeeds();
    project.mvn("test", "dynaloom:export").succeeds();
    assertThat(project.path("target/dynaloom/library/cloudformation.yaml")).exists();

    String page = Checkout.read(Checkout.ROOT.resolve("docs/tutorial.md"));
    List<String> quoted =
        QUOTED_OUTPUT.matcher(page).results().flatMap(block -> block.group(1).lines()).toList();
    assertThat(page).contains(BY_TITLE);
    assertThat(output).contains(quoted);
  }
}
