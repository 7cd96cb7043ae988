package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.model.Location;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Turns elements into {@link Location}s, and back again to print a diagnostic. Lives one round. */
public final class Locations {
  private final ProcessingEnvironment environment;
  private final @Nullable SourceTrees trees;

  public Locations(ProcessingEnvironment environment) {
    this.environment = environment;
    this.trees = sourceTrees(environment);
  }

  private static @Nullable SourceTrees sourceTrees(ProcessingEnvironment environment) {
    try {
      return SourceTrees.of(environment);
    } catch (NoClassDefFoundError noJavacInThisRuntime) {
      return null;
    }
  }

  /** The place of a root's {@code @Table} annotation. */
  public Location ofRoot(TypeElement root) {
    return of(root, "", "Table", 0, Set.of());
  }

  Location of(
      TypeElement type, String member, String annotation, int occurrence, Set<String> suppressed) {
    String file = "";
    int line = 0;
    if (trees != null) {
      SourceTrees.Place place = trees.find(type, member, annotation, occurrence).orElse(null);
      if (place != null) {
        file = place.unit().getSourceFile().getName();
        line = trees.line(place);
      }
    }
    return new Location(
        type.getQualifiedName().toString(), member, annotation, occurrence, file, line, suppressed);
  }

  /** Whether the class is known to come from a class file. Only javac tells. */
  boolean isCompiled(TypeElement type) {
    return trees != null && !trees.hasSource(type);
  }

  /** See {@link Property.OfBean#initial}. Only source text tells. */
  Optional<Object> initialValue(VariableElement field) {
    return trees == null
        ? Optional.empty()
        : trees.initialValue(field, environment.getElementUtils());
  }

  boolean hasInitializer(VariableElement field) {
    return field.getConstantValue() != null || (trees != null && trees.hasInitializer(field));
  }

  /**
   * The annotations of an accessor that Lombok has yet to add for a field. Empty if this compiler
   * cannot show them.
   *
   * @param kind Getter or Setter
   */
  Optional<List<Mirror>> promisedAnnotations(VariableElement field, String kind, String method) {
    return trees == null
        ? Optional.empty()
        : Optional.of(
            trees.promisedAnnotations(field, kind, method, environment.getElementUtils()));
  }

  /** Prints each diagnostic at its place, or at the root if that place is in no source file. */
  public void print(List<Diagnostic> diagnostics, TypeElement root) {
    diagnostics.forEach(diagnostic -> print(diagnostic, root));
  }

  private void print(Diagnostic diagnostic, TypeElement root) {
    javax.tools.Diagnostic.Kind kind =
        switch (diagnostic.severity()) {
          case ERROR -> javax.tools.Diagnostic.Kind.ERROR;
          case WARNING -> javax.tools.Diagnostic.Kind.WARNING;
          case NOTE -> javax.tools.Diagnostic.Kind.NOTE;
        };
    Location location = diagnostic.location();
    TypeElement type =
        location.type().isEmpty()
            ? null
            : environment.getElementUtils().getTypeElement(location.type());
    if (type == null || isCompiled(type) || hasNoPositions(type)) {
      String place = location.toString();
      print(
          kind,
          place.isEmpty() ? diagnostic.text() : diagnostic.text() + " (in " + place + ")",
          root,
          ofRoot(root));
    } else {
      print(kind, diagnostic.text(), type, location);
    }
  }

  /** ecj 3.46 prints a message on a record, or on a record's field, without file or line. */
  private static boolean hasNoPositions(TypeElement type) {
    return type.getKind() == ElementKind.RECORD
        && type.getClass().getName().startsWith("org.eclipse.");
  }

  private void print(
      javax.tools.Diagnostic.Kind kind, String text, TypeElement type, Location location) {
    if (trees != null) {
      SourceTrees.Place place =
          trees
              .find(type, location.member(), location.annotation(), location.occurrence())
              .orElse(null);
      if (place != null) {
        trees.print(kind, text, place);
        return;
      }
    }
    Messager messager = environment.getMessager();
    // The field, not the record component: javac 17 knows no position for a component.
    for (VariableElement field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
      if (field.getSimpleName().contentEquals(location.member())) {
        messager.printMessage(kind, text, field);
        return;
      }
    }
    List<Mirror> annotations = Mirror.findAll(type, location.annotation());
    if (location.occurrence() < annotations.size()) {
      messager.printMessage(kind, text, type, annotations.get(location.occurrence()).mirror());
    } else {
      messager.printMessage(kind, text, type);
    }
  }
}
