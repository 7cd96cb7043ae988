package dev.dynaloom.processor;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.dynaloom.processor.internal.plan.Plan;
import dev.dynaloom.processor.internal.plan.Planner;
import dev.dynaloom.processor.internal.yaml.UnreadableYaml;
import dev.dynaloom.processor.internal.yaml.YamlNode;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class ArchitectureTest {
  private static final String OUTERMOST = "dev.dynaloom.processor";
  private static final List<String> PLANNING_STEPS =
      List.of("key", "draft", "match", "search", "derive", "assemble", "review");
  private static final JavaClasses CLASSES = mainClasses(OUTERMOST);

  private static JavaClasses mainClasses(String root) {
    String tests =
        ArchitectureTest.class.getProtectionDomain().getCodeSource().getLocation().getPath();
    return new ClassFileImporter()
        .withImportOption(location -> !location.contains(tests))
        .importPackages(root);
  }

  private static String[] packages(String names) {
    return Arrays.stream(names.split(" "))
        .map(name -> OUTERMOST + ".internal." + name + "..")
        .toArray(String[]::new);
  }

  @ParameterizedTest(name = "{0} does not use {1}")
  @CsvSource({
    "model naming yaml, diagnostic read check lock plan prove generate pipeline",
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

  @ParameterizedTest(name = "{0} uses no later step")
  @FieldSource("PLANNING_STEPS")
  void planningStepsRunInOneDirection(String step) {

    String[] later =
        PLANNING_STEPS.stream()
            .skip(PLANNING_STEPS.indexOf(step) + 1)
            .map(name -> OUTERMOST + ".internal.plan." + name)
            .toArray(String[]::new);
    noClasses()
        .that()
        .resideInAnyPackage(packages("plan." + step))
        .should()
        .dependOnClassesThat(resideInAnyPackage(later).or(belongToAnyOf(Planner.class, Plan.class)))
        .check(CLASSES);
  }

  @Test
  void otherStagesSeeThePlanAndNotItsSteps() {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages("plan"))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(OUTERMOST + ".internal.plan.*")
        .check(CLASSES);
  }

  @Test
  void aClassNameOfTheProcessorMeansOneThing() {
    Map<String, List<String>> packagesByName =
        mainClasses("dev.dynaloom").stream()
            .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
            .filter(type -> !type.getPackageName().startsWith("dev.dynaloom.test"))
            .collect(
                groupingBy(JavaClass::getSimpleName, mapping(JavaClass::getPackageName, toList())));
    packagesByName
        .values()
        .removeIf(
            in -> in.size() == 1 || in.stream().noneMatch(name -> name.startsWith(OUTERMOST)));
    assertThat(packagesByName).isEmpty();
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching(OUTERMOST + ".internal.(*)..").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void onlyReadingAndItsDriversSeeTheCompiler() {
    noClasses()
        .that()
        .resideInAnyPackage(packages("model naming yaml diagnostic check lock plan prove"))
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
  void theYamlReaderIsTheOnlyOneAndHidesItsShadedLibrary() {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages("yaml"))
        .and()
        .haveNameNotMatching(".*LockWriter.*")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.yaml..")
        .check(CLASSES);
    assertThat(
            Stream.of(YamlNode.class, UnreadableYaml.class)
                .flatMap(
                    type ->
                        Stream.concat(
                            Stream.of(type.getMethods()).map(Method::toGenericString),
                            Stream.of(type.getFields()).map(Field::toGenericString))))
        .noneMatch(signature -> signature.contains("snakeyaml"));
  }

  @Test
  void noStageTouchesFiles() {
    noClasses()
        .that()
        .resideInAnyPackage(
            packages("model naming yaml diagnostic read check lock plan prove generate"))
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
