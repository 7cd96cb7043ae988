package dev.dynaloom.processor.internal.read;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.Optional;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Finds in a class's source what a field holds in a new instance. */
final class InitialValueTrees extends TreeScanner<@Nullable Void, @Nullable Void> {
  private final VariableElement field;
  private final String name;
  private final AnnotationTrees constants;
  private boolean assigned;

  InitialValueTrees(VariableElement field, AnnotationTrees constants) {
    this.field = field;
    this.name = field.getSimpleName().toString();
    this.constants = constants;
  }

  /** See {@link Property.OfBean#initial}. What a constructor assigns counts as computed. */
  Optional<Object> find(ClassTree type) {
    ExpressionTree initializer = null;
    for (Tree member : type.getMembers()) {
      if (member instanceof VariableTree variable
          && variable.getName().contentEquals(name)
          && variable.getInitializer() != null) {
        initializer = variable.getInitializer();
      } else if (member instanceof BlockTree) {
        scan(member, null);
      } else if (member instanceof MethodTree method && method.getParameters().isEmpty()) {
        if (method.getName().contentEquals("<init>")) {
          scan(method, null);
        } else if (method.getName().contentEquals("$default$" + name)
            && method.getBody().getStatements().get(0) instanceof ReturnTree moved) {
          // Lombok has run, and keeps the initializer of a @Builder.Default here.
          initializer = moved.getExpression();
        }
      }
    }
    return assigned
        ? Optional.of(Mirror.UNKNOWN)
        : Optional.ofNullable(initializer)
            .filter(tree -> tree.getKind() != Tree.Kind.NULL_LITERAL)
            .map(this::constant);
  }

  @Override
  public @Nullable Void visitAssignment(AssignmentTree assignment, @Nullable Void unused) {
    String target = assignment.getVariable().toString();
    // Lombok's own constructor assigns the default, and the builder does not call it.
    assigned |=
        (target.equals(name) || target.equals("this." + name))
            && !assignment.getExpression().toString().contains("$default$");
    return super.visitAssignment(assignment, null);
  }

  private Object constant(ExpressionTree tree) {
    if (tree instanceof UnaryTree minus && tree.getKind() == Tree.Kind.UNARY_MINUS) {
      return constant(minus.getExpression()) instanceof Number number && number.doubleValue() > 0
          ? "-" + number
          : Mirror.UNKNOWN;
    }
    Object value = constants.value(tree);
    boolean storable =
        field.asType().getKind() == TypeKind.CHAR
            ? value instanceof Character
            : value instanceof Boolean
                || (value instanceof Number number && Double.isFinite(number.doubleValue()));
    return storable ? value : Mirror.UNKNOWN;
  }
}
