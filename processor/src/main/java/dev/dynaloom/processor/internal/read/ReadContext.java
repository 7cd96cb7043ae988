package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.Location;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** What all readers of one table share: the compiler, the root, and where to report. */
record ReadContext(
    Elements elements,
    Types types,
    Locations locations,
    TypeElement root,
    Diagnostics diagnostics,
    Deprecations deprecations) {
  private static final Pattern CODE = Pattern.compile("DL[0-9]{3}");
  private static final Set<String> NO_CLASS_NAMES =
      Set.of("var", "yield", "record", "sealed", "permits");

  /** An annotation that could be read, and its place. */
  record Placed(Mirror annotation, Location location) {}

  static ReadContext of(
      TypeElement root,
      ProcessingEnvironment environment,
      Locations locations,
      Diagnostics diagnostics) {
    Elements elements = environment.getElementUtils();
    return new ReadContext(
        elements,
        environment.getTypeUtils(),
        locations,
        root,
        diagnostics,
        new Deprecations(elements));
  }

  ReadContext reportingTo(Diagnostics other) {
    return new ReadContext(elements, types, locations, root, other, deprecations);
  }

  /** Whether the table has {@code enhancedClient = true}. */
  boolean enhancedClient() {
    return Mirror.find(root, "Table").filter(table -> table.flag("enhancedClient")).isPresent();
  }

  void report(ReadProblem problem, Location location, Object... arguments) {
    diagnostics.report(problem, location, arguments);
  }

  /** The place of a class, or of one of our annotations on it. */
  Location locate(TypeElement type, String annotation) {
    return locations.of(type, "", annotation, 0, suppressed(type, List.of()));
  }

  /** The place of a field. Warnings that {@code owner} suppresses are suppressed there too. */
  Location locate(Property property, TypeElement owner) {
    List<String> own =
        property.annotation("Suppress").map(found -> found.strings("value")).orElse(List.of());
    return locations.of(property.declaredIn(), property.member(), "", 0, suppressed(owner, own));
  }

  /** The place of a member that is no property. */
  Location locate(TypeElement declaredIn, String member, TypeElement owner) {
    return locations.of(declaredIn, member, "", 0, suppressed(owner, List.of()));
  }

  /** The repeats of an annotation on a class. Those that cannot be read are reported instead. */
  List<Placed> annotations(TypeElement type, String name) {
    List<Placed> placed = new ArrayList<>();
    List<Mirror> all = Mirror.findAll(type, name);
    for (int i = 0; i < all.size(); i++) {
      Mirror annotation = all.get(i);
      Location location =
          locations.of(type, "", name, i, suppressed(type, annotation.strings("suppress")));
      if (isResolved(annotation, location)) {
        checkCodes(annotation.strings(name.equals("Suppress") ? "value" : "suppress"), location);
        placed.add(new Placed(annotation, location));
      }
    }
    return placed;
  }

  boolean isResolved(Mirror annotation, Location location) {
    Optional<String> member = annotation.unresolved();
    member.ifPresent(
        name ->
            report(
                ReadProblem.UNRESOLVED,
                location,
                "The value of '" + name + "' in @" + annotation.name()));
    return member.isEmpty();
  }

  /** Reports malformed codes in the {@code @Suppress} on a class. */
  void checkSuppressions(TypeElement type) {
    annotations(type, "Suppress");
  }

  void checkCodes(List<String> codes, Location location) {
    for (String code : codes) {
      if (!CODE.matcher(code).matches()) {
        report(ReadProblem.BAD_SUPPRESSION, location, code);
      }
    }
  }

  /** Reports a name that generated code could not declare. */
  void checkIdentifier(String name, String role, String option, Location location) {
    // Java lets an identifier hold control characters, and then ignores them.
    boolean plain = name.codePoints().noneMatch(Character::isIdentifierIgnorable);
    if (!plain || !SourceVersion.isIdentifier(name) || SourceVersion.isKeyword(name)) {
      report(ReadProblem.BAD_NAME, location, name, role, option);
    }
  }

  void checkClassName(String name, String option, Location location) {
    if (NO_CLASS_NAMES.contains(name)) {
      report(ReadProblem.BAD_NAME, location, name, "the name of a class", option);
    } else {
      checkIdentifier(name, "the name of a class", option, location);
    }
  }

  /** Whether generated code, which is in the root's package, can reach a member or class. */
  boolean canReach(Element element) {
    Set<Modifier> modifiers = element.getModifiers();
    return modifiers.contains(Modifier.PUBLIC)
        || (!modifiers.contains(Modifier.PRIVATE) && inRootPackage(element));
  }

  /** Whether generated code can call a method or constructor without catching anything. */
  boolean canCall(ExecutableElement executable) {
    return canReach(executable)
        && executable.getThrownTypes().stream()
            .allMatch(
                thrown ->
                    isSubtype(thrown, RuntimeException.class) || isSubtype(thrown, Error.class));
  }

  boolean inRootPackage(Element element) {
    return elements.getPackageOf(element).equals(elements.getPackageOf(root));
  }

  boolean isSubtype(TypeMirror type, Class<?> supertype) {
    return types.isSubtype(
        types.erasure(type), types.erasure(elements.getTypeElement(supertype.getName()).asType()));
  }

  private Set<String> suppressed(TypeElement type, List<String> own) {
    Set<String> codes = new HashSet<>(own);
    Mirror.find(root, "Suppress").ifPresent(found -> codes.addAll(found.strings("value")));
    Mirror.find(type, "Suppress").ifPresent(found -> codes.addAll(found.strings("value")));
    return codes;
  }
}
