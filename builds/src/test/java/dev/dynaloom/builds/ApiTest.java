package dev.dynaloom.builds;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;

/** Holds each module's public types to the signatures committed in {@code builds/api}. */
class ApiTest {
  @ParameterizedTest
  @CsvSource({
    "core, dev.dynaloom",
    "runtime, dev.dynaloom.runtime",
    "processor, dev.dynaloom.processor",
    "testkit, dev.dynaloom.testkit"
  })
  void thePublicApiIsAsCommitted(String module, String rootPackage) throws Exception {
    List<String> signatures = new ArrayList<>();
    for (String name : topLevelTypes(module)) {
      assertThat(name).startsWith(rootPackage);
      describe(Class.forName(name, false, getClass().getClassLoader()), signatures);
    }
    assertThat(signatures)
        .as("Signatures that name an internal type")
        .noneMatch(line -> line.contains(".internal."));
    compare(module, signatures);
  }

  @Test
  void theGoalsAndTheirParametersAreAsCommitted() throws Exception {
    var descriptor =
        new InputSource(getClass().getResource("/META-INF/maven/plugin.xml").toString());
    String settable =
        "//mojo/configuration/*[name() = ../../parameters/parameter[editable = 'true']/name]";
    XPath xpath = XPathFactory.newInstance().newXPath();
    List<String> signatures = new ArrayList<>();
    for (Node parameter : xpath.evaluateExpression(settable, descriptor, XPathNodes.class)) {
      signatures.add(
          xpath.evaluate(
              "normalize-space(concat(../../goal, ' (', ../../phase, ') ', name(), ' ', ., ' ', @default-value))",
              parameter));
    }
    compare("maven-plugin", signatures.stream().sorted().toList());
  }

  private static void compare(String module, List<String> signatures) throws IOException {
    Path committed = Checkout.ROOT.resolve("builds/api/" + module + ".txt");
    String text = String.join("\n", signatures) + "\n";
    if (Boolean.getBoolean("dynaloom.updateApi")) {
      Files.writeString(committed, text);
    }
    assertThat(committed)
        .as(
            "The API of %s changed. If it only grew, record that with `mvn -pl builds -am test -Dtest=ApiTest -Dsurefire.failIfNoSpecifiedTests=false -Ddynaloom.updateApi`.",
            module)
        .hasContent(text);
  }

  private static List<String> topLevelTypes(String module) {
    Path sources = Checkout.ROOT.resolve(module + "/src/main/java");
    return Checkout.filesBelow(sources).stream()
        .map(
            file ->
                sources
                    .relativize(file)
                    .toString()
                    .replaceAll("[/\\\\]", ".")
                    .replaceFirst("\\.java$", ""))
        .filter(name -> !name.contains(".internal.") && !name.endsWith("-info"))
        .toList();
  }

  private static void describe(Class<?> type, List<String> lines) {
    if (!isVisible(type.getModifiers())) {
      return;
    }
    lines.add(header(type));
    Stream.of(
            visible(type.getDeclaredFields()).map(Field::toGenericString),
            visible(type.getDeclaredConstructors())
                .map(constructor -> constructor.toGenericString()),
            visible(type.getDeclaredMethods())
                .map(method -> method.toGenericString() + defaultValue(method)))
        .flatMap(
            members ->
                members
                    .map(member -> "  " + shorten(member.replace(type.getName() + ".", "")))
                    .sorted())
        .forEach(lines::add);
    Stream.of(type.getDeclaredClasses())
        .sorted(Comparator.comparing(Class::getName))
        .forEach(nested -> describe(nested, lines));
  }

  /** Leaves out {@code sealed}, which only newer JDKs print. */
  private static String header(Class<?> type) {
    String supertypes =
        Stream.concat(
                Stream.ofNullable(type.getGenericSuperclass()),
                Stream.of(type.getGenericInterfaces()))
            .filter(supertype -> supertype != Object.class)
            .map(Type::getTypeName)
            .map(name -> " : " + name)
            .collect(joining());
    String rules =
        Stream.of(Retention.class, Target.class, Repeatable.class)
            .map(type::getAnnotation)
            .filter(Objects::nonNull)
            .map(rule -> " " + rule)
            .collect(joining());
    return shorten(
            type.toGenericString().replaceFirst("(non-)?sealed ", "")
                + supertypes
                + rules.replace('$', '.'))
        + (type.isSealed() ? " (sealed)" : "");
  }

  private static String defaultValue(Method method) {
    Object value = method.getDefaultValue();
    return value == null ? "" : " default " + Arrays.deepToString(new Object[] {value});
  }

  private static <M extends Member> Stream<M> visible(M[] members) {
    return Stream.of(members)
        .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic());
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  private static String shorten(String signature) {
    return signature.replaceAll("\\bjava\\.(?:[a-z]+\\.)+", "");
  }
}
