package dev.dynaloom.cli;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class LayersTest {
  @Test
  void packagesHaveNoCycles() {
    slices()
        .matching("dev.dynaloom.cli.internal.(*)..")
        .should()
        .beFreeOfCycles()
        .check(new ClassFileImporter().importPackages("dev.dynaloom.cli.internal"));
  }
}
