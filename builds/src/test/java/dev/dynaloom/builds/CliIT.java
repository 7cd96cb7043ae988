package dev.dynaloom.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testkit.TestTable;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The goal {@code cli}. */
class CliIT {
  @TempDir Path temp;

  @Test
  void itCompilesTheProjectAndFailsOnFindings() throws Exception {
    Project project = Project.of(temp, "shop", "minimal");

    try (TestTable table = TestTable.open()) {
      assertThat(project.mvn("dynaloom:cli", "-Dargs=verify " + LocalEngine.options(table)).fails())
          .contains("TABLE_MISSING: Table " + table.name(), "status 2: it has findings");
    }
  }
}
