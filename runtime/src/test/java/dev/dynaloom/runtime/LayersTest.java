package dev.dynaloom.runtime;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayersTest {
  private static final String ROOT = "dev.dynaloom.runtime";

  /** From the bottom up. A package may use only those before it, so there can be no cycle. */
  private static final List<String> LAYERS =
      Stream.of(
              "internal",
              "internal.lambda",
              "internal.attribute",
              "internal.wire",
              "",
              "internal.expression",
              "internal.op",
              "internal.request",
              "internal.schema",
              "internal.codec",
              "internal.read",
              "internal.query",
              "internal.write",
              "internal.job",
              "internal.aggregate",
              "internal.erase",
              "internal.audit",
              "internal.table",
              "internal.migrate",
              "internal.stream",
              "internal.graph",
              "internal.view",
              "internal.store")
          .map(name -> name.isEmpty() ? ROOT : ROOT + "." + name)
          .toList();

  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .importUrl(TableOptions.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void everyPackageIsALayer() {
    assertThat(MAIN.stream().map(JavaClass::getPackageName).distinct())
        .containsExactlyInAnyOrderElementsOf(LAYERS);
  }

  @Test
  void noLayerUsesOneAboveIt() {
    for (int i = 1; i < LAYERS.size(); i++) {
      noClasses()
          .that()
          .resideInAPackage(LAYERS.get(i - 1))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(LAYERS.subList(i, LAYERS.size()).toArray(String[]::new))
          .check(MAIN);
    }
  }

  @Test
  void theAdministrationDealsInAttributesAlone() {
    noClasses()
        .that()
        .resideInAnyPackage("..aggregate", "..audit", "..table", "..migrate")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(TypedBinding.class)
        .check(MAIN);
  }
}
