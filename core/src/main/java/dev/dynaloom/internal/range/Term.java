package dev.dynaloom.internal.range;

import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.TypedAttribute;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A key condition's test of one attribute.
 *
 * @param operands two for {@link Operator#BETWEEN}, else one
 */
public record Term(TypedAttribute attribute, Operator operator, List<String> operands) {
  /** What DynamoDB can ask of a key. */
  public enum Operator {
    EQ,
    LT,
    LE,
    GT,
    GE,
    BETWEEN,
    BEGINS_WITH
  }

  public Term {
    operands = List.copyOf(operands);
  }

  static Term of(TypedAttribute attribute, Operator operator, String operand) {
    return new Term(attribute, operator, List.of(operand));
  }

  static Term impossible(TypedAttribute attribute) {
    return of(attribute, Operator.EQ, "");
  }

  public boolean accepts(String key) {
    String first = operands.get(0);
    return switch (operator) {
      case EQ -> compare(key, first) == 0;
      case LT -> compare(key, first) < 0;
      case LE -> compare(key, first) <= 0;
      case GT -> compare(key, first) > 0;
      case GE -> compare(key, first) >= 0;
      case BETWEEN -> compare(key, first) >= 0 && compare(key, operands.get(1)) <= 0;
      case BEGINS_WITH -> key.startsWith(first);
    };
  }

  /** Whether no key can pass. DynamoDB refuses such a test, rather than return nothing. */
  boolean isImpossible() {
    return operands.contains("")
        || (operator == Operator.BETWEEN && compare(operands.get(0), operands.get(1)) > 0);
  }

  /** The test in DynamoDB's syntax, given what stands for the attribute and for each operand. */
  public String render(String name, UnaryOperator<String> operand) {
    String first = operand.apply(operands.get(0));
    return switch (operator) {
      case EQ -> name + " = " + first;
      case LT -> name + " < " + first;
      case LE -> name + " <= " + first;
      case GT -> name + " > " + first;
      case GE -> name + " >= " + first;
      case BETWEEN -> name + " BETWEEN " + first + " AND " + operand.apply(operands.get(1));
      case BEGINS_WITH -> "begins_with(" + name + ", " + first + ")";
    };
  }

  @Override
  public String toString() {
    return render(
        attribute.name(), text -> attribute.type() == AttributeType.N ? text : '"' + text + '"');
  }

  private int compare(String left, String right) {
    return attribute.type() == AttributeType.N
        ? new BigDecimal(left).compareTo(new BigDecimal(right))
        : Text.compare(left, right);
  }
}
