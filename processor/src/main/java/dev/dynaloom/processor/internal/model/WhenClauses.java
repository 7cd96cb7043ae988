package dev.dynaloom.processor.internal.model;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A parsed {@code when}: all of its clauses hold. There is at most one for each field, and they are
 * sorted by field, so conditions that differ only in how they were written are equal.
 */
public record WhenClauses(List<Clause> clauses) {
  public WhenClauses {
    clauses = List.copyOf(clauses);
  }

  /** What a clause asks of its field. */
  public enum Operator {
    PRESENT,
    ABSENT,
    /** The field is present, and is one of the values. */
    IN,
    /** The field is present, and is none of the values. */
    NOT_IN
  }

  /**
   * A test of one field.
   *
   * @param values sorted and distinct, each as the text that is stored: an enum constant's stored
   *     name, {@code true} or {@code false}, a whole number, or a string
   */
  public record Clause(Field field, Operator operator, List<String> values) {
    public Clause {
      values = List.copyOf(values);
    }

    private String asWritten(String value) {
      return field.type().stored() instanceof FieldType.EnumOf type
          ? type.javaNames().get(type.declared().indexOf(value))
          : value;
    }

    @Override
    public String toString() {
      boolean quoted =
          field.type().stored() instanceof FieldType.ScalarOf type
              && type.scalar() == Scalar.STRING;
      String text =
          values.stream()
              .map(value -> quoted ? "'" + value.replace("'", "''") + "'" : asWritten(value))
              .collect(Collectors.joining(", "));
      return field.name()
          + switch (operator) {
            case PRESENT -> " is present";
            case ABSENT -> " is absent";
            case IN -> values.size() == 1 ? " = " + text : " in (" + text + ")";
            case NOT_IN -> values.size() == 1 ? " != " + text : " not in (" + text + ")";
          };
    }
  }

  /** Whether every item that satisfies this condition has a value in {@code field}. */
  public boolean requires(Field field) {
    return clauses.stream()
        .anyMatch(clause -> clause.field().equals(field) && clause.operator() != Operator.ABSENT);
  }

  /** The condition in the grammar that users write. */
  @Override
  public String toString() {
    return clauses.stream().map(Clause::toString).collect(Collectors.joining(" and "));
  }
}
