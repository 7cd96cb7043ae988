package dev.dynaloom.acceptance.bounds;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;
import org.junit.jupiter.api.Test;

class SnapshotCloningTest {
  @Test
  void theRuntimeHasNoGeneratorThatIsSeededOnce() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Random.class, SplittableRandom.class, ThreadLocalRandom.class)
        .because(
            "the clones of a JVM would draw the same marks, and take each other's writes for their own")
        .check(new ClassFileImporter().importPackages("dev.dynaloom.runtime"));
  }
}
