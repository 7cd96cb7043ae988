package dev.dynaloom.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.dynaloom.processor.internal.diagnostic.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DiagnosticsDocumentedTest {
  private static final Path PAGES =
      Path.of(System.getProperty("dynaloom.checkout"), "docs", "diagnostics");

  /** The codes from DL500 on are the Maven plugin's. */
  private static final Pattern ENTRY = Pattern.compile("(?m)^## (DL[1-4]\\d\\d) .+\n\n[^#\n]");

  @Test
  void everyCodeHasExactlyOneEntryAndEveryEntryACode() throws IOException {
    List<String> codes =
        new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.dynaloom.processor")
                .stream()
                .filter(type -> type.isEnum() && type.isAssignableTo(Problem.class))
                .flatMap(type -> Arrays.stream(type.reflect().getEnumConstants()))
                .map(problem -> ((Problem) problem).code())
                .toList();
    List<String> entries = new ArrayList<>();
    for (Path page : pages()) {
      ENTRY.matcher(Files.readString(page)).results().forEach(entry -> entries.add(entry.group(1)));
    }
    assertThat(codes)
        .contains("DL101", "DL401")
        .doesNotHaveDuplicates()
        .containsExactlyInAnyOrderElementsOf(entries);
  }

  @Test
  void theOverviewLinksEveryPage() throws IOException {
    String overview = Files.readString(PAGES.resolveSibling("diagnostics.md"));
    assertThat(pages())
        .isNotEmpty()
        .allSatisfy(
            page -> assertThat(overview).contains("(diagnostics/" + page.getFileName() + ")"));
  }

  private static List<Path> pages() throws IOException {
    try (Stream<Path> files = Files.list(PAGES)) {
      return files.toList();
    }
  }
}
