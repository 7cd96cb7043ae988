package dev.dynaloom.internal.layout;

import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Values;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Which values a sparse placement takes. A comparison with an absent attribute is false. Each
 * {@code toString} is stable, since lock files hold it.
 */
public sealed interface When {
  When ALWAYS = new All(List.of());

  boolean holds(Values values);

  /** The attributes that this reads. */
  Set<String> inputs();

  /** How an attribute is compared with a constant. */
  enum Operator {
    EQ("="),
    NE("!="),
    LT("<"),
    LE("<="),
    GT(">"),
    GE(">=");

    private final String symbol;

    Operator(String symbol) {
      this.symbol = symbol;
    }

    public String symbol() {
      return symbol;
    }

    /** Whether the result of a three-way comparison meets this. */
    public boolean accepts(int order) {
      return switch (this) {
        case EQ -> order == 0;
        case NE -> order != 0;
        case LT -> order < 0;
        case LE -> order <= 0;
        case GT -> order > 0;
        case GE -> order >= 0;
      };
    }
  }

  /** Compares an attribute with a constant, given as its stored text. */
  record Compare(String attribute, ScalarType type, Operator operator, String constant)
      implements When {
    @Override
    public boolean holds(Values values) {
      String text = values.text(attribute);
      return text != null && operator.accepts(type.compare(text, constant));
    }

    @Override
    public Set<String> inputs() {
      return Set.of(attribute);
    }

    @Override
    public String toString() {
      boolean bare = type.isNumber() || type == ScalarType.BOOLEAN;
      return attribute
          + " "
          + operator.symbol()
          + " "
          + (bare ? constant : "'" + constant.replace("'", "''") + "'");
    }
  }

  /** The attribute has a value. */
  record Present(String attribute) implements When {
    @Override
    public boolean holds(Values values) {
      return values.text(attribute) != null;
    }

    @Override
    public Set<String> inputs() {
      return Set.of(attribute);
    }

    @Override
    public String toString() {
      return attribute + " is present";
    }
  }

  /** The operand does not hold. */
  record Not(When operand) implements When {
    @Override
    public boolean holds(Values values) {
      return !operand.holds(values);
    }

    @Override
    public Set<String> inputs() {
      return operand.inputs();
    }

    @Override
    public String toString() {
      return "not (" + operand + ")";
    }
  }

  /** Every operand holds. */
  record All(List<When> operands) implements When {
    public All {
      operands = List.copyOf(operands);
    }

    @Override
    public boolean holds(Values values) {
      for (When operand : operands) {
        if (!operand.holds(values)) {
          return false;
        }
      }
      return true;
    }

    @Override
    public Set<String> inputs() {
      return inputsOf(operands);
    }

    @Override
    public String toString() {
      return operands.isEmpty() ? "always" : join(operands, " and ");
    }
  }

  /** At least one operand holds. */
  record Any(List<When> operands) implements When {
    public Any {
      operands = List.copyOf(operands);
    }

    @Override
    public boolean holds(Values values) {
      return operands.stream().anyMatch(operand -> operand.holds(values));
    }

    @Override
    public Set<String> inputs() {
      return inputsOf(operands);
    }

    @Override
    public String toString() {
      return join(operands, " or ");
    }
  }

  private static Set<String> inputsOf(List<When> operands) {
    Set<String> inputs = new LinkedHashSet<>();
    operands.forEach(operand -> inputs.addAll(operand.inputs()));
    return inputs;
  }

  private static String join(List<When> operands, String word) {
    return operands.stream()
        .map(
            operand ->
                operand instanceof All || operand instanceof Any
                    ? "(" + operand + ")"
                    : operand.toString())
        .collect(Collectors.joining(word));
  }
}
