package dev.dynaloom.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsOutsideTools
class KotlinIT {
  @Test
  void dataClassesGoThroughKaptAndComeBackFromTheEngine(@TempDir Path temp) throws Exception {
    Project garden = Project.of(temp, "kotlin");
    Files.createDirectories(garden.path("src/main/dynaloom"));

    assertThat(garden.mvn("test").succeeds())
        .contains("Tests run: 1, Failures: 0, Errors: 0, Skipped: 0");
    assertThat(garden.texts("src/main/dynaloom")).containsOnlyKeys("garden.lock.yaml");
  }
}
