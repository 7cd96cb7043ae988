package dev.dynaloom.processor.internal.read;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * Reads annotations from their source text. Those in Lombok's {@code onMethod} are on no element
 * until Lombok has run, and under the Maven plugin it never does.
 *
 * @param owner the class in which they are written
 */
record AnnotationTrees(Elements elements, CompilationUnitTree unit, TypeElement owner) {

  /** What a field's {@code @Getter} or {@code @Setter} puts on its method. */
  List<Mirror> onMethod(VariableTree field, String kind) {
    List<AnnotationTree> found = new ArrayList<>();
    for (AnnotationTree annotation : field.getModifiers().getAnnotations()) {
      if (("." + annotation.getAnnotationType()).endsWith("." + kind)) {
        arguments(annotation)
            .forEach(
                (name, value) -> {
                  if (name.startsWith("onMethod")) {
                    unwrap(value, found);
                  }
                });
      }
    }
    return read(found);
  }

  /** Lombok takes one annotation or an array, alone or inside a made-up {@code @__}. */
  private static void unwrap(ExpressionTree tree, List<AnnotationTree> found) {
    if (tree instanceof NewArrayTree array) {
      array.getInitializers().forEach(each -> unwrap(each, found));
    } else if (tree instanceof AnnotationTree annotation) {
      if (annotation.getAnnotationType().toString().matches("[_xX]+")) {
        arguments(annotation).values().forEach(each -> unwrap(each, found));
      } else {
        found.add(annotation);
      }
    }
  }

  /** One whose type is unknown is left out: the compiler reports it. */
  List<Mirror> read(List<? extends AnnotationTree> annotations) {
    return annotations.stream().flatMap(each -> read(each).stream()).toList();
  }

  private Optional<Mirror> read(AnnotationTree annotation) {
    Map<String, Object> values = new LinkedHashMap<>();
    arguments(annotation).forEach((name, value) -> values.put(name, value(value)));
    return type(annotation.getAnnotationType()).map(type -> Mirror.of(type, values));
  }

  private static Map<String, ExpressionTree> arguments(AnnotationTree annotation) {
    Map<String, ExpressionTree> arguments = new LinkedHashMap<>();
    for (ExpressionTree argument : annotation.getArguments()) {
      if (argument instanceof AssignmentTree named) {
        arguments.put(named.getVariable().toString(), named.getExpression());
      } else {
        arguments.put("value", argument);
      }
    }
    return arguments;
  }

  /** A constant of the forms that annotations mostly hold, or {@link Mirror#UNKNOWN}. */
  Object value(ExpressionTree tree) {
    Optional<?> value;
    if (tree instanceof LiteralTree literal) {
      value = Optional.ofNullable(literal.getValue());
    } else if (tree instanceof NewArrayTree array) {
      value = Optional.of(array.getInitializers().stream().map(this::value).toList());
    } else if (tree instanceof AnnotationTree nested) {
      value = read(nested);
    } else if (tree instanceof BinaryTree sum && tree.getKind() == Tree.Kind.PLUS) {
      value = joined(value(sum.getLeftOperand()), value(sum.getRightOperand()));
    } else if (tree instanceof MemberSelectTree select
        && select.getIdentifier().contentEquals("class")) {
      value = type(select.getExpression()).map(TypeElement::asType);
    } else if (tree instanceof MemberSelectTree || tree instanceof IdentifierTree) {
      value = meanings(tree.toString()).flatMap(this::constant).findFirst();
    } else {
      value = Optional.empty();
    }
    return value.isPresent() ? value.get() : Mirror.UNKNOWN;
  }

  private static Optional<String> joined(Object left, Object right) {
    boolean known = !Mirror.UNKNOWN.equals(left) && !Mirror.UNKNOWN.equals(right);
    return known && (left instanceof String || right instanceof String)
        ? Optional.of(left.toString() + right)
        : Optional.empty();
  }

  private Optional<TypeElement> type(Tree name) {
    return meanings(name.toString())
        .map(elements::getTypeElement)
        .filter(Objects::nonNull)
        .findFirst();
  }

  private Stream<Object> constant(String qualified) {
    int dot = qualified.lastIndexOf('.');
    TypeElement holder = dot < 0 ? null : elements.getTypeElement(qualified.substring(0, dot));
    return holder == null
        ? Stream.of()
        : ElementFilter.fieldsIn(elements.getAllMembers(holder)).stream()
            .filter(field -> field.getSimpleName().contentEquals(qualified.substring(dot + 1)))
            .map(
                field ->
                    field.getKind() == ElementKind.ENUM_CONSTANT ? field : field.getConstantValue())
            .filter(Objects::nonNull);
  }

  /** The qualified names that a name may stand for here, in the order in which Java tries them. */
  private Stream<String> meanings(String name) {
    List<String> scopes = new ArrayList<>();
    for (Element each = owner;
        each instanceof TypeElement type;
        each = each.getEnclosingElement()) {
      scopes.add(type.getQualifiedName() + ".");
      Classes.supertypes(type).forEach(above -> scopes.add(above.getQualifiedName() + "."));
    }
    List<String> imports =
        unit.getImports().stream().map(each -> each.getQualifiedIdentifier().toString()).toList();
    String first = name.replaceFirst("\\..*", "");
    scopes.addAll(importing(imports, first));
    scopes.add(unit.getPackageName() == null ? "" : unit.getPackageName() + ".");
    scopes.addAll(importing(imports, "*"));
    scopes.add("");
    return scopes.stream().map(scope -> scope + name);
  }

  private static List<String> importing(List<String> imports, String last) {
    return imports.stream()
        .filter(each -> each.endsWith("." + last))
        .map(each -> each.substring(0, each.length() - last.length()))
        .toList();
  }
}
