package dev.dynaloom.acceptance.promises;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAnnotation;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The release fixtures use the whole API, so no part of it can change unnoticed. When the API
 * grows, add a client test or a model beside them.
 */
class ClientCoverageTest {
  private static final List<String> MODELS =
      List.of("dev.dynaloom.acceptance.release", "dev.dynaloom.acceptance.release02");
  private static final String CLIENT = "dev.dynaloom.acceptance.release.client";
  private static final List<String> PACKAGES =
      Stream.concat(
              Stream.of("dev.dynaloom", "dev.dynaloom.runtime", "dev.dynaloom.testkit", CLIENT),
              MODELS.stream())
          .toList();
  private static final Path GENERATED = Path.of("target/generated-sources/dynaloom");

  private final JavaClasses classes =
      new ClassFileImporter()
          .withImportOption(
              location ->
                  PACKAGES.stream()
                      .map(name -> ".*/" + name.replace('.', '/') + "/[^/]+")
                      .anyMatch(location.asURI().toString()::matches))
          .importPackages("dev.dynaloom");

  @Test
  void theClientUsesEveryMemberOfTheRuntimeAndTheTestkit() {
    assertAllUsed(type -> type.getPackageName().matches("dev\\.dynaloom\\.(runtime|testkit)"));
  }

  @Test
  void theClientUsesEveryGeneratedMember() {
    assertAllUsed(
        type ->
            MODELS.contains(type.getPackageName())
                && Files.exists(
                    GENERATED
                        .resolve(type.getPackageName().replace('.', '/'))
                        .resolve(type.getSource().orElseThrow().getFileName().orElseThrow())));
  }

  @Test
  void theModelsUseEveryAnnotationAndOption() {
    Set<String> used =
        MODELS.stream()
            .flatMap(this::in)
            .flatMap(
                type ->
                    Stream.concat(
                        type.getAnnotations().stream(),
                        type.getMembers().stream()
                            .flatMap(member -> member.getAnnotations().stream())))
            .flatMap(ClientCoverageTest::namesIn)
            .collect(toSet());
    List<String> offered =
        in("dev.dynaloom")
            .filter(type -> type.isAnnotation() && type.isTopLevelClass())
            .flatMap(
                type ->
                    Stream.concat(
                        Stream.of(type.getName()),
                        type.getMethods().stream()
                            .map(option -> type.getName() + "." + option.getName())))
            .toList();

    assertThat(offered).isNotEmpty().filteredOn(name -> !used.contains(name)).isEmpty();
  }

  private void assertAllUsed(Predicate<JavaClass> part) {
    Set<JavaMember> used =
        in(CLIENT)
            .flatMap(
                type ->
                    Stream.concat(
                        type.getAccessesFromSelf().stream()
                            .flatMap(access -> access.getTarget().resolveMember().stream()),
                        type.getMethods().stream().flatMap(ClientCoverageTest::overridden)))
            .collect(toSet());
    List<JavaMember> offered =
        classes.stream()
            .filter(part.and(ClientCoverageTest::isVisible))
            .flatMap(type -> type.getMembers().stream())
            .filter(ClientCoverageTest::isOwnPromise)
            .toList();

    assertThat(offered).isNotEmpty();
    assertThat(
            offered.stream()
                .filter(member -> !used.contains(member))
                .map(JavaMember::getFullName)
                .sorted())
        .as("Members that no client uses")
        .isEmpty();
  }

  private Stream<JavaClass> in(String packageName) {
    return classes.stream().filter(type -> type.getPackageName().equals(packageName));
  }

  private static boolean isVisible(JavaClass type) {
    return type.getModifiers().contains(JavaModifier.PUBLIC)
        && type.getEnclosingClass().map(ClientCoverageTest::isVisible).orElse(true);
  }

  /**
   * A method that implements another, as {@code toString} does, is promised by that one, and an
   * enum's {@code valueOf} by its constants.
   */
  private static boolean isOwnPromise(JavaMember member) {
    Set<JavaModifier> modifiers = member.getModifiers();
    return modifiers.contains(JavaModifier.PUBLIC)
        && !modifiers.contains(JavaModifier.SYNTHETIC)
        && !(member.getOwner().isEnum() && member.getName().equals("valueOf"))
        && !(member instanceof JavaMethod method
            && !modifiers.contains(JavaModifier.ABSTRACT)
            && overridden(method).findAny().isPresent());
  }

  private static Stream<JavaMethod> overridden(JavaMethod method) {
    JavaClass owner = method.getOwner();
    return Stream.concat(
            owner.getAllRawSuperclasses().stream(), owner.getAllRawInterfaces().stream())
        .flatMap(supertype -> supertype.getMethods().stream())
        .filter(
            other ->
                other.getName().equals(method.getName())
                    && other.getRawParameterTypes().equals(method.getRawParameterTypes()));
  }

  /** The annotation, the options that it is given, and the same of the annotations inside it. */
  private static Stream<String> namesIn(Object value) {
    if (value instanceof Object[] values) {
      return Stream.of(values).flatMap(ClientCoverageTest::namesIn);
    }
    if (!(value instanceof JavaAnnotation<?> annotation)) {
      return Stream.empty();
    }
    String name = annotation.getRawType().getName();
    return Stream.concat(
        Stream.of(name),
        annotation.getProperties().entrySet().stream()
            .filter(option -> annotation.hasExplicitlyDeclaredProperty(option.getKey()))
            .flatMap(
                option ->
                    Stream.concat(
                        Stream.of(name + "." + option.getKey()), namesIn(option.getValue()))));
  }
}
