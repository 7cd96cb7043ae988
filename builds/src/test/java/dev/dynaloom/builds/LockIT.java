package dev.dynaloom.builds;

import static dev.dynaloom.builds.Project.LOCK;
import static dev.dynaloom.builds.Project.MODEL;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The life of a lock file. */
class LockIT {
  private Project project;

  @BeforeEach
  void copyProject(@TempDir Path temp) throws IOException {
    project = Project.of(temp, "shop", "minimal");
  }

  @Test
  void growsWithSafeChangesAndStopsTheOthers() throws Exception {
    assertThat(project.mvn("dynaloom:validate").fails()).contains("shop.lock.yaml");
    assertThat(project.path(LOCK)).doesNotExist();
    assertThat(project.path("target")).doesNotExist();
    project.mvn("generate-sources", "dynaloom:validate").succeeds();

    project.replace(MODEL + "Order.java", "String note", "String note, @Nullable String gift");
    project.mvn("dynaloom:validate").fails();
    assertThat(project.read(LOCK)).doesNotContain("gift");
    project.mvn("generate-sources").succeeds();
    String locked = project.read(LOCK);
    assertThat(locked).contains("gift");

    project.replace(MODEL + "Status.java", "SHIPPED", "SENT");
    assertThat(project.mvn("generate-sources").fails()).contains("SHIPPED", "dynaloom:lock");
    assertThat(project.read(LOCK)).isEqualTo(locked);

    assertThat(project.mvn("dynaloom:lock", "dynaloom:validate", "compile").succeeds())
        .contains("SHIPPED");
    assertThat(project.read(LOCK)).contains("SENT").doesNotContain("SHIPPED");
  }

  @Test
  void isNeverOverwrittenOrAbandonedSilently() throws Exception {
    project.mvn("generate-sources").succeeds();
    String locked = project.read(LOCK);

    String fromWindows = "\uFEFF" + locked.replace("\n", "\r\n");
    project.write(LOCK, fromWindows);
    project.mvn("dynaloom:validate", "generate-sources").succeeds();
    assertThat(Files.readString(project.path(LOCK))).isEqualTo(fromWindows);

    String conflicted = "<<<<<<< HEAD\n" + locked + "=======\n>>>>>>> other\n";
    project.write(LOCK, conflicted);
    assertThat(project.mvn("dynaloom:lock").fails()).contains("shop.lock.yaml", "merge");
    assertThat(project.read(LOCK)).isEqualTo(conflicted);

    project.write(LOCK, locked);
    project.replace(MODEL + "Shop.java", "\"shop\"", "\"store\"");
    assertThat(project.mvn("generate-sources").fails()).contains("DL606");
    assertThat(project.texts("src/main/dynaloom")).containsOnlyKeys("shop.lock.yaml");
  }

  @Test
  void keepsAChangedPatternsKeysUntilFinish() throws Exception {
    project.mvn("generate-sources").succeeds();
    project.replace(
        MODEL + "Order.java", "sortBy = \"placedAt\"", "sortBy = \"placedAt\", shards = 4");
    assertThat(project.mvn("dynaloom:finish").fails()).contains("DL406", "dynaloom:lock");

    assertThat(project.mvn("dynaloom:lock").succeeds())
        .contains("Order.byCustomer reads its old keys");
    assertThat(project.read(LOCK)).contains("leaving: true", "moving: [Order.byCustomer]");

    assertThat(
            project
                .mvn("dynaloom:finish", "dynaloom:validate", "dynaloom:finish", "compile")
                .succeeds())
        .contains("Order no longer writes its keys in GSI1", "Table shop has nothing to finish.");
    assertThat(project.read(LOCK))
        .contains("retired: [GSI1PK, GSI1SK]")
        .doesNotContain("leaving", "moving");
  }
}
