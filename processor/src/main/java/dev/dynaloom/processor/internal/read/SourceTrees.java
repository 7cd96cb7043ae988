package dev.dynaloom.processor.internal.read;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LineMap;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * Finds declarations in javac's syntax trees. The standard API has no line numbers, and javac's
 * {@code Messager} cannot point at one of several repeated annotations.
 */
final class SourceTrees {
  private final Trees trees;
  private final Map<TypeElement, Optional<TreePath>> classes = new HashMap<>();

  private SourceTrees(Trees trees) {
    this.trees = trees;
  }

  /** A place in a source file. */
  record Place(CompilationUnitTree unit, Tree tree) {}

  /** Returns null under another compiler, or a build tool that wraps javac's environment. */
  static @Nullable SourceTrees of(ProcessingEnvironment environment) {
    try {
      return new SourceTrees(Trees.instance(environment));
    } catch (IllegalArgumentException notJavac) {
      return null;
    }
  }

  /** Finds a field or an annotation of a class. Empty if the class comes from a class file. */
  Optional<Place> find(TypeElement type, String member, String annotation, int occurrence) {
    return path(type)
        .map(
            path ->
                new Place(
                    path.getCompilationUnit(),
                    within((ClassTree) path.getLeaf(), member, annotation, occurrence)));
  }

  boolean hasSource(TypeElement type) {
    return path(type).isPresent();
  }

  boolean hasInitializer(VariableElement field) {
    return path((TypeElement) Objects.requireNonNull(field.getEnclosingElement()))
        .flatMap(path -> variable((ClassTree) path.getLeaf(), field.getSimpleName().toString()))
        .filter(variable -> variable.getInitializer() != null)
        .isPresent();
  }

  /** They are in the field's {@code onMethod}, or on the method once Lombok has edited the tree. */
  List<Mirror> promisedAnnotations(
      VariableElement field, String kind, String method, Elements elements) {
    TypeElement owner = (TypeElement) Objects.requireNonNull(field.getEnclosingElement());
    TreePath path = path(owner).orElse(null);
    if (path == null) {
      return List.of();
    }
    ClassTree type = (ClassTree) path.getLeaf();
    AnnotationTrees reader = new AnnotationTrees(elements, path.getCompilationUnit(), owner);
    int parameters = kind.equals("Getter") ? 0 : 1;
    for (Tree member : type.getMembers()) {
      if (member instanceof MethodTree made
          && made.getName().contentEquals(method)
          && made.getParameters().size() == parameters) {
        return reader.read(made.getModifiers().getAnnotations());
      }
    }
    return variable(type, field.getSimpleName().toString())
        .map(variable -> reader.onMethod(variable, kind))
        .orElse(List.of());
  }

  Optional<Object> initialValue(VariableElement field, Elements elements) {
    TypeElement owner = (TypeElement) Objects.requireNonNull(field.getEnclosingElement());
    return path(owner)
        .flatMap(
            path ->
                new InitialValueTrees(
                        field, new AnnotationTrees(elements, path.getCompilationUnit(), owner))
                    .find((ClassTree) path.getLeaf()));
  }

  int line(Place place) {
    // A class starts at its first annotation, but javac reports the line of its name.
    long position =
        place.tree() instanceof ClassTree type
            ? trees.getSourcePositions().getEndPosition(place.unit(), type.getModifiers())
            : -1;
    if (position < 0) {
      position = trees.getSourcePositions().getStartPosition(place.unit(), place.tree());
    }
    // javac keeps no lines under -g:none.
    LineMap lines = place.unit().getLineMap();
    return position < 0 || lines == null ? 0 : (int) lines.getLineNumber(position);
  }

  void print(javax.tools.Diagnostic.Kind kind, String text, Place place) {
    trees.printMessage(kind, text, place.tree(), place.unit());
  }

  private static Tree within(ClassTree type, String member, String annotation, int occurrence) {
    if (!member.isEmpty()) {
      return variable(type, member)
          .map(VariableTree::getType)
          .or(() -> method(type, member))
          .orElse(type);
    }
    int seen = 0;
    for (AnnotationTree candidate : type.getModifiers().getAnnotations()) {
      if (("." + candidate.getAnnotationType()).endsWith("." + annotation)
          && seen++ == occurrence) {
        return candidate;
      }
    }
    return type;
  }

  private static Optional<VariableTree> variable(ClassTree type, String name) {
    for (Tree member : type.getMembers()) {
      if (member instanceof VariableTree variable && variable.getName().contentEquals(name)) {
        return Optional.of(variable);
      }
    }
    return Optional.empty();
  }

  private static Optional<Tree> method(ClassTree type, String name) {
    for (Tree member : type.getMembers()) {
      if (member instanceof MethodTree method && method.getName().contentEquals(name)) {
        return Optional.of(method);
      }
    }
    return Optional.empty();
  }

  /** {@code Trees.getPath} scans the whole file on each call. */
  private Optional<TreePath> path(TypeElement type) {
    return classes.computeIfAbsent(type, each -> Optional.ofNullable(trees.getPath(each)));
  }
}
