package dev.dynaloom.runtime.internal.expression;

import dev.dynaloom.internal.layout.When;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A condition on one row. {@link #test} gives the answer that DynamoDB gives to its rendering. */
public sealed interface Expr extends Condition {

  /** Tests a row; one that does not exist has no attributes. */
  boolean test(Map<String, AttributeValue> row);

  String render(Placeholders placeholders);

  /** The attributes that this reads. */
  Set<String> attributes();

  static Expr of(Condition condition) {
    if (condition instanceof Expr expr) {
      return expr;
    }
    throw new IllegalArgumentException(
        "A condition must be made from the lambda's argument, not " + condition);
  }

  static Expr has(String attribute) {
    return new Has(attribute, true);
  }

  static Expr lacks(String attribute) {
    return new Has(attribute, false);
  }

  static Expr compare(String attribute, When.Operator operator, AttributeValue value) {
    return new Compare(attribute, operator, value);
  }

  /** The attribute has this value, or is absent if that is null. */
  static Expr is(String attribute, @Nullable AttributeValue value) {
    return value == null ? lacks(attribute) : compare(attribute, When.Operator.EQ, value);
  }

  /** Returns null if there are no operands. */
  static @Nullable Expr allOf(Collection<Expr> operands) {
    List<Expr> flat = new ArrayList<>();
    operands.forEach(operand -> flat.addAll(operand.conjuncts()));
    return flat.isEmpty() ? null : flat.size() == 1 ? flat.get(0) : new Junction(true, flat);
  }

  /**
   * The same condition in a form that does not depend on the order of a set given to {@code in}.
   */
  default Expr sorted() {
    if (this instanceof In in) {
      Comparator<AttributeValue> order = Comparator.comparing(Comparisons::canonical);
      return new In(in.attribute(), in.values().stream().sorted(order).toList());
    }
    if (this instanceof Junction junction) {
      return new Junction(junction.all(), junction.operands().stream().map(Expr::sorted).toList());
    }
    return this instanceof Not not ? new Not(not.operand().sorted()) : this;
  }

  /** The parts that must all hold. */
  default List<Expr> conjuncts() {
    return this instanceof Junction junction && junction.all()
        ? junction.operands()
        : List.of(this);
  }

  @Override
  default Expr and(Condition other) {
    return Objects.requireNonNull(allOf(List.of(this, of(other))));
  }

  @Override
  default Expr or(Condition other) {
    return new Junction(false, List.of(this, of(other)));
  }

  @Override
  default Expr negate() {
    return this instanceof Not not ? not.operand() : new Not(this);
  }

  /** A test of one attribute. */
  sealed interface Leaf extends Expr {
    String attribute();

    @Override
    default Set<String> attributes() {
      return Set.of(attribute());
    }
  }

  /** The attribute is present, or absent. */
  record Has(String attribute, boolean present) implements Leaf {
    @Override
    public boolean test(Map<String, AttributeValue> row) {
      return row.containsKey(attribute) == present;
    }

    @Override
    public String render(Placeholders placeholders) {
      return (present ? "attribute_exists(" : "attribute_not_exists(")
          + placeholders.name(attribute)
          + ")";
    }
  }

  /** The attribute stands in some relation to a value. */
  record Compare(String attribute, When.Operator operator, AttributeValue value) implements Leaf {
    @Override
    public boolean test(Map<String, AttributeValue> row) {
      AttributeValue stored = row.get(attribute);
      if (operator == When.Operator.EQ || operator == When.Operator.NE) {
        return Comparisons.same(stored, value) == (operator == When.Operator.EQ);
      }
      return stored != null
          && Comparisons.order(stored, value).stream().anyMatch(operator::accepts);
    }

    @Override
    public String render(Placeholders placeholders) {
      String symbol = operator == When.Operator.NE ? "<>" : operator.symbol();
      return placeholders.name(attribute) + " " + symbol + " " + placeholders.value(value);
    }
  }

  /** The attribute has one of some values. */
  record In(String attribute, List<AttributeValue> values) implements Leaf {
    @Override
    public boolean test(Map<String, AttributeValue> row) {
      return values.stream().anyMatch(value -> Comparisons.same(row.get(attribute), value));
    }

    @Override
    public String render(Placeholders placeholders) {
      StringJoiner text = new StringJoiner(", ", placeholders.name(attribute) + " IN (", ")");
      values.forEach(value -> text.add(placeholders.value(value)));
      return text.toString();
    }
  }

  /** The attribute is a string that begins so. */
  record StartsWith(String attribute, String prefix) implements Leaf {
    @Override
    public boolean test(Map<String, AttributeValue> row) {
      AttributeValue stored = row.get(attribute);
      return stored != null && stored.s() != null && stored.s().startsWith(prefix);
    }

    @Override
    public String render(Placeholders placeholders) {
      return "begins_with("
          + placeholders.name(attribute)
          + ", "
          + placeholders.value(AttributeValues.string(prefix))
          + ")";
    }
  }

  /** The attribute is a string with this part, or a list or set with this element. */
  record Contains(String attribute, AttributeValue part) implements Leaf {
    @Override
    public boolean test(Map<String, AttributeValue> row) {
      AttributeValue stored = row.get(attribute);
      if (stored == null) {
        return false;
      }
      return stored.s() != null
          ? part.s() != null && stored.s().contains(part.s())
          : AttributeValues.elements(stored).stream()
              .anyMatch(element -> Comparisons.same(element, part));
    }

    @Override
    public String render(Placeholders placeholders) {
      return "contains(" + placeholders.name(attribute) + ", " + placeholders.value(part) + ")";
    }
  }

  /** All of two or more operands hold, or at least one. */
  record Junction(boolean all, List<Expr> operands) implements Expr {
    @Override
    public boolean test(Map<String, AttributeValue> row) {
      return all
          ? operands.stream().allMatch(operand -> operand.test(row))
          : operands.stream().anyMatch(operand -> operand.test(row));
    }

    @Override
    public String render(Placeholders placeholders) {
      StringJoiner text = new StringJoiner(all ? " AND " : " OR ");
      for (Expr operand : operands) {
        String rendered = operand.render(placeholders);
        text.add(
            operand instanceof Junction inner && inner.all != all
                ? "(" + rendered + ")"
                : rendered);
      }
      return text.toString();
    }

    @Override
    public Set<String> attributes() {
      Set<String> attributes = new LinkedHashSet<>();
      operands.forEach(operand -> attributes.addAll(operand.attributes()));
      return attributes;
    }
  }

  /** The operand does not hold. */
  record Not(Expr operand) implements Expr {
    @Override
    public boolean test(Map<String, AttributeValue> row) {
      return !operand.test(row);
    }

    @Override
    public String render(Placeholders placeholders) {
      return "NOT (" + operand.render(placeholders) + ")";
    }

    @Override
    public Set<String> attributes() {
      return operand.attributes();
    }
  }
}
