package dev.dynaloom.runtime.internal.expression;

import dev.dynaloom.internal.layout.When;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A condition on one row. If it {@link #isExact}, {@link #test} gives the answer that DynamoDB
 * gives to its rendering.
 */
public sealed interface Expr extends Condition {

  /** Tests a row; one that does not exist has no attributes. */
  boolean test(Map<String, AttributeValue> row);

  String render(Placeholders placeholders);

  /** The comparisons and functions that it is made of. */
  default Stream<Leaf> leaves() {
    Stream.Builder<Leaf> leaves = Stream.builder();
    addLeaves(this, leaves);
    return leaves.build();
  }

  private static void addLeaves(Expr condition, Stream.Builder<Leaf> leaves) {
    if (condition instanceof Junction junction) {
      for (Expr operand : junction.operands()) {
        addLeaves(operand, leaves);
      }
    } else if (condition instanceof Not not) {
      addLeaves(not.operand(), leaves);
    } else {
      leaves.add((Leaf) condition);
    }
  }

  /** The attributes that this reads. */
  default Set<String> attributes() {
    Set<String> attributes = new LinkedHashSet<>();
    leaves().forEach(leaf -> attributes.add(leaf.path().attribute()));
    return attributes;
  }

  /** Whether DynamoDB can judge it. */
  default boolean isExact() {
    return leaves().noneMatch(AsRead.class::isInstance);
  }

  /** An exact condition that holds only where this one does. */
  default Expr sufficient() {
    return this;
  }

  /** An exact condition that holds wherever this one does. */
  default Expr necessary() {
    return this;
  }

  static Expr of(Condition condition) {
    if (condition instanceof Expr expr) {
      return expr;
    }
    throw new IllegalArgumentException(
        "A condition must be made from the lambda's argument, not " + condition);
  }

  static Expr has(String attribute) {
    return new Has(Path.of(attribute), true);
  }

  static Expr lacks(String attribute) {
    return new Has(Path.of(attribute), false);
  }

  static Expr compare(String attribute, When.Operator operator, AttributeValue value) {
    return new Compare(Path.of(attribute), operator, value);
  }

  /** The attribute has this value, or is absent if that is null. */
  static Expr is(String attribute, @Nullable AttributeValue value) {
    return value == null ? lacks(attribute) : compare(attribute, When.Operator.EQ, value);
  }

  /** The place has one of these values, of which DynamoDB takes 100 in a list. */
  static Expr oneOf(Path path, List<AttributeValue> values) {
    if (values.size() > In.MOST) {
      return oneOf(path, values.subList(0, In.MOST))
          .or(oneOf(path, values.subList(In.MOST, values.size())));
    }
    return values.size() == 1
        ? new Compare(path, When.Operator.EQ, values.get(0))
        : new In(path, values);
  }

  /** There is a value. Other programs may store NULL where we store nothing. */
  static Expr isPresent(Path path) {
    return new Has(path, true)
        .and(new Compare(path, When.Operator.NE, AttributeValue.fromNul(true)));
  }

  /** Something is stored, and not with that type. */
  static Expr hasAnotherType(Path path, AttributeValue.Type type) {
    return new Has(path, true).and(new OfType(path, type).negate());
  }

  /** Holds unless there is a value of that type and of more than that size. */
  static Expr noLargerThan(Path path, AttributeValue.Type type, int size) {
    return new NoLarger(path, type, size);
  }

  /** Returns null if there are no operands. */
  static @Nullable Expr allOf(Collection<Expr> operands) {
    List<Expr> flat = new ArrayList<>();
    for (Expr operand : operands) {
      if (operand instanceof Junction junction && junction.all()) {
        flat.addAll(junction.operands());
      } else {
        flat.add(operand);
      }
    }
    return flat.isEmpty() ? null : flat.size() == 1 ? flat.get(0) : new Junction(true, flat);
  }

  /**
   * The same condition in a form that does not depend on the order of a set given to {@code in}.
   */
  default Expr sorted() {
    if (this instanceof AsRead asRead) {
      return asRead.asStored().sorted();
    }
    if (this instanceof In in) {
      Comparator<AttributeValue> order = Comparator.comparing(Comparisons::canonical);
      return new In(in.path(), in.values().stream().sorted(order).toList());
    }
    if (this instanceof Junction junction) {
      return junction.map(Expr::sorted);
    }
    return this instanceof Not not ? new Not(not.operand().sorted()) : this;
  }

  /** The number of comparisons and functions in some conditions. */
  static int testsIn(List<Expr> conditions) {
    int tests = 0;
    for (Expr condition : conditions) {
      tests += testsIn(condition);
    }
    return tests;
  }

  private static int testsIn(Expr condition) {
    if (condition instanceof Junction junction) {
      return testsIn(junction.operands());
    }
    return condition instanceof Not not
        ? testsIn(not.operand())
        : condition instanceof NoLarger ? 2 : 1;
  }

  default int depth() {
    return 0;
  }

  /** Whether it leaves room, in DynamoDB's 4 KB and 300 operators, for what Dynaloom adds. */
  default boolean isShort() {
    return render(new Placeholders()).length() <= 1500;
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
    List<Expr> flat = new ArrayList<>();
    for (Expr operand : List.of(this, of(other))) {
      flat.addAll(
          operand instanceof Junction any && !any.all() ? any.operands() : List.of(operand));
    }
    return new Junction(false, flat);
  }

  @Override
  default Expr negate() {
    return this instanceof Not not ? not.operand() : new Not(this);
  }

  /** A test of one attribute, or of a place inside it. */
  sealed interface Leaf extends Expr
      permits Has, Compare, In, StartsWith, Contains, OfType, Exceeds, NoLarger, AsRead {
    Path path();

    /** Tests what is stored there, which is null for nothing. */
    boolean holds(@Nullable AttributeValue stored);

    @Override
    default boolean test(Map<String, AttributeValue> row) {
      return holds(path().in(row));
    }
  }

  /** The attribute is present, or absent. */
  record Has(Path path, boolean present) implements Leaf {
    @Override
    public boolean holds(@Nullable AttributeValue stored) {
      return (stored != null) == present;
    }

    @Override
    public String render(Placeholders placeholders) {
      return (present ? "attribute_exists(" : "attribute_not_exists(")
          + path.render(placeholders)
          + ")";
    }
  }

  /** The attribute stands in some relation to a value. */
  record Compare(Path path, When.Operator operator, AttributeValue value) implements Leaf {
    @Override
    public boolean holds(@Nullable AttributeValue stored) {
      if (operator == When.Operator.EQ || operator == When.Operator.NE) {
        return Comparisons.same(stored, value) == (operator == When.Operator.EQ);
      }
      return stored != null
          && Comparisons.order(stored, value).stream().anyMatch(operator::accepts);
    }

    @Override
    public String render(Placeholders placeholders) {
      String symbol = operator == When.Operator.NE ? "<>" : operator.symbol();
      return path.render(placeholders) + " " + symbol + " " + placeholders.value(value);
    }
  }

  /** The attribute has one of some values. */
  record In(Path path, List<AttributeValue> values) implements Leaf {
    public static final int MOST = 100;

    @Override
    public boolean holds(@Nullable AttributeValue stored) {
      return values.stream().anyMatch(value -> Comparisons.same(stored, value));
    }

    @Override
    public String render(Placeholders placeholders) {
      StringJoiner text = new StringJoiner(", ", path.render(placeholders) + " IN (", ")");
      values.forEach(value -> text.add(placeholders.value(value)));
      return text.toString();
    }
  }

  /** The attribute is a string that begins so. */
  record StartsWith(Path path, String prefix) implements Leaf {
    @Override
    public boolean holds(@Nullable AttributeValue stored) {
      return stored != null && stored.s() != null && stored.s().startsWith(prefix);
    }

    @Override
    public String render(Placeholders placeholders) {
      return "begins_with("
          + path.render(placeholders)
          + ", "
          + placeholders.value(AttributeValues.string(prefix))
          + ")";
    }
  }

  /** The attribute is a string with this part, or a list or set with this element. */
  record Contains(Path path, AttributeValue part) implements Leaf {
    @Override
    public boolean holds(@Nullable AttributeValue stored) {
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
      return "contains(" + path.render(placeholders) + ", " + placeholders.value(part) + ")";
    }
  }

  /** The attribute has this type. */
  record OfType(Path path, AttributeValue.Type type) implements Leaf {
    @Override
    public boolean holds(@Nullable AttributeValue stored) {
      return stored != null && stored.type() == type;
    }

    @Override
    public String render(Placeholders placeholders) {
      return "attribute_type("
          + path.render(placeholders)
          + ", "
          + placeholders.value(AttributeValues.string(type.name()))
          + ")";
    }
  }

  /** The attribute has more entries, elements or bytes than this. */
  record Exceeds(Path path, int size) implements Leaf {
    @Override
    public boolean holds(@Nullable AttributeValue stored) {
      return stored != null
          && (stored.hasM() || stored.hasL()
                  ? stored.m().size() + stored.l().size()
                  : SdkForm.INSTANCE.size(stored))
              > size;
    }

    @Override
    public String render(Placeholders placeholders) {
      return "size("
          + path.render(placeholders)
          + ") > "
          + placeholders.value(AttributeValues.number(size));
    }
  }

  /** All of two or more operands hold, or at least one. */
  record Junction(boolean all, List<Expr> operands, @Override int depth) implements Expr {
    /** Tests and renderings recurse, and DynamoDB takes far less. */
    private static final int MAX_DEPTH = 500;

    Junction(boolean all, List<Expr> operands) {
      this(all, operands, 1 + deepest(operands));
      if (depth > MAX_DEPTH) {
        throw new TooLargeException(
            "A condition nests and, or and negate more than " + MAX_DEPTH + " deep");
      }
    }

    private static int deepest(List<Expr> operands) {
      int deepest = 0;
      for (Expr operand : operands) {
        deepest = Math.max(deepest, operand.depth());
      }
      return deepest;
    }

    @Override
    public boolean test(Map<String, AttributeValue> row) {
      for (Expr operand : operands) {
        if (operand.test(row) != all) {
          return !all;
        }
      }
      return all;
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
    public Expr sufficient() {
      return map(Expr::sufficient);
    }

    @Override
    public Expr necessary() {
      return map(Expr::necessary);
    }

    private Junction map(UnaryOperator<Expr> each) {
      List<Expr> mapped = new ArrayList<>(operands);
      mapped.replaceAll(each);
      return new Junction(all, mapped);
    }
  }

  /** The operand does not hold. */
  record Not(Expr operand) implements Expr {
    @Override
    public int depth() {
      return 1 + operand.depth();
    }

    @Override
    public boolean test(Map<String, AttributeValue> row) {
      return !operand.test(row);
    }

    @Override
    public String render(Placeholders placeholders) {
      return "NOT (" + operand.render(placeholders) + ")";
    }

    @Override
    public Expr sufficient() {
      return operand.necessary().negate();
    }

    @Override
    public Expr necessary() {
      return operand.sufficient().negate();
    }
  }
}
