package dev.dynaloom.builds;

import static dev.dynaloom.builds.Project.GENERATED;
import static dev.dynaloom.builds.Project.LOCK;
import static dev.dynaloom.builds.Project.MODEL;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A project with one dependency and one plugin. */
class GenerateIT {
  private Project project;

  @BeforeEach
  void copyProject(@TempDir Path temp) throws IOException {
    project = Project.of(temp, "shop", "minimal");
  }

  @Test
  void generatesOnceAndFollowsTheModel() throws Exception {
    assertThat(project.mvn("generate-sources").succeeds()).contains("report.html");
    assertThat(project.path(GENERATED + "/com/example/shop/CouponKey.java")).exists();
    assertThat(project.path(LOCK)).exists();
    assertThat(project.texts("target/dynaloom/shop"))
        .containsOnlyKeys("report.html", "report.md", "report.json");
    assertThat(project.read("target/dynaloom/shop/report.json")).contains("Order.byCustomer");

    var generated = project.timestamps(".");
    project.mvn("compile").succeeds();
    assertThat(project.timestamps(".")).containsAll(generated);
    assertThat(project.path("target/classes/com/example/shop/ShopTable.class")).exists();

    var before =
        project.timestamps(".").stream().filter(file -> !file.contains("maven-status")).toList();
    assertThat(project.mvn("compile").succeeds()).contains("Nothing to compile");
    assertThat(project.timestamps(".")).containsAll(before);

    Files.delete(project.path(MODEL + "Coupon.java"));
    project.replace(MODEL + "Shop.java", ", Coupon.class", "");
    project.mvn("dynaloom:lock", "compile").succeeds();
    assertThat(project.texts(GENERATED))
        .allSatisfy((name, text) -> assertThat(name + text).doesNotContain("Coupon"));
  }

  @Test
  void aMistakeNamesItsLineAndLeavesEarlierOutputAlone() throws Exception {
    project.mvn("generate-sources").succeeds();
    var before = project.timestamps("target");

    project.replace(MODEL + "Order.java", "by = \"customerId\"", "by = \"custmerId\"");
    assertThat(project.mvn("generate-sources").fails())
        .containsPattern("Order.java:11: \\[DL1\\d\\d].*custmerId.*customerId");

    project.replace(MODEL + "Coupon.java", "{}", "{");
    assertThat(project.mvn("generate-sources").fails()).contains("Coupon.java:7", "DL604");
    assertThat(project.timestamps("target")).isEqualTo(before);
  }

  @Test
  void saysWhatTheSetUpLacks() throws Exception {
    Files.delete(project.path(MODEL + "Shop.java"));
    assertThat(project.mvn("generate-sources").fails()).contains("DL605");
    project.mvn("generate-sources", "-Ddynaloom.skip").succeeds();

    project.replace("pom.xml", "dynaloom-runtime", "dynaloom-core");
    assertThat(project.mvn("generate-sources").fails())
        .contains("DL601", "dynaloom-runtime:" + Checkout.VERSION);
  }
}
