package dev.dynaloom.acceptance.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testsupport.ExportCheckers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** These tables have what the examples lack, such as hand-made indexes and auto scaling. */
@EnabledIfSystemProperty(named = "dynaloom.outsideTools", matches = "true")
class TerraformTest {
  @Test
  void everyTableFitsTheAwsProvidersSchema(@TempDir Path scratch) throws IOException {
    List<Path> configurations;
    try (Stream<Path> tables = Files.list(Path.of("target/dynaloom"))) {
      configurations = tables.map(table -> table.resolve("terraform.tf")).toList();
    }

    ExportCheckers.Outcome outcome = ExportCheckers.tofuValidate(configurations, scratch);

    assertThat(configurations).hasSizeGreaterThan(20);
    assertThat(outcome.status()).as(outcome.output()).isZero();
  }
}
