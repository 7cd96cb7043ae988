package dev.dynaloom.processor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final String OUTERMOST = "dev.dynaloom.processor";
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(OUTERMOST);

  private static String[] packages(String names) {
    return Arrays.stream(names.split(" "))
        .map(name -> OUTERMOST + ".internal." + name + "..")
        .toArray(String[]::new);
  }

  @ParameterizedTest(name = "{0} does not use {1}")
  @CsvSource({
    "model, diagnostic read check lock plan prove generate pipeline",
    "diagnostic, read check lock plan prove generate pipeline",
    "read, check lock plan prove generate pipeline",
    "check, read lock plan prove generate pipeline",
    "lock plan, read check prove generate pipeline",
    "prove, read check generate pipeline"
  })
  void stagesRunInOneDirection(String stages, String forbidden) {
    noClasses()
        .that()
        .resideInAnyPackage(packages(stages))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages(forbidden))
        .check(CLASSES);
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching(OUTERMOST + ".internal.(*)..").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void onlyReadingAndItsDriversSeeTheCompiler() {
    noClasses()
        .that()
        .resideInAnyPackage(packages("model diagnostic check lock plan prove"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "javax.lang.model..", "javax.annotation.processing..", "com.sun.source..")
        .check(CLASSES);
  }

  @Test
  void onlyGeneratingSeesJavaPoet() {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages("generate"))
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.palantir.javapoet..")
        .check(CLASSES);
  }

  @Test
  void noStageTouchesFiles() {
    noClasses()
        .that()
        .resideInAnyPackage(packages("model diagnostic read check lock plan prove generate"))
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java\\.nio\\.file\\..*|java\\.io\\.File.*|.*\\.Filer")
        .check(CLASSES);
  }

  @Test
  void theSdkAndTheRuntimeStayOffTheProcessorPath() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("software.amazon..", "dev.dynaloom.runtime..")
        .check(CLASSES);
  }
}
