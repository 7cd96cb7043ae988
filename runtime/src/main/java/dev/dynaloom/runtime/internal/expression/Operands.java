package dev.dynaloom.runtime.internal.expression;

import dev.dynaloom.internal.layout.When;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.Operand;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Makes the operands that generated conditions return. An encoder gives null for a value that is
 * stored as no attribute, such as an empty set.
 */
public final class Operands {
  private static final int MAX_IN = 100;

  private Operands() {}

  public static <V> Operand<V> of(String attribute, Function<V, @Nullable AttributeValue> encoder) {
    return new Plain<>(attribute, encoder);
  }

  /** For types whose stored form sorts as their values do. */
  public static <V> Operand.Ordered<V> ordered(
      String attribute, Function<V, @Nullable AttributeValue> encoder) {
    return new InOrder<>(attribute, encoder);
  }

  public static Operand.OfText text(String attribute) {
    return new Textual(attribute);
  }

  public static <V, E> Operand.OfElements<V, E> elements(
      String attribute,
      Function<V, @Nullable AttributeValue> encoder,
      Function<E, AttributeValue> elementEncoder) {
    return new Elements<>(attribute, encoder, elementEncoder);
  }

  /** The value exists; every row has its partition key. */
  public static Condition exists(String partitionKey) {
    return Expr.has(partitionKey);
  }

  private static class Plain<V> implements Operand<V> {
    final String attribute;
    private final Function<V, @Nullable AttributeValue> encoder;

    Plain(String attribute, Function<V, @Nullable AttributeValue> encoder) {
      this.attribute = attribute;
      this.encoder = encoder;
    }

    @Override
    public Condition eq(V value) {
      return Expr.is(attribute, encode(value));
    }

    @Override
    public Condition ne(V value) {
      return eq(value).negate();
    }

    @Override
    public Condition in(Collection<? extends V> values) {
      if (values.isEmpty() || values.size() > MAX_IN) {
        throw new IllegalArgumentException(
            attribute + ".in takes 1 to " + MAX_IN + " values, not " + values.size());
      }
      List<AttributeValue> encoded = new ArrayList<>();
      for (V value : values) {
        AttributeValue stored = encode(value);
        if (stored != null) {
          encoded.add(stored);
        }
      }
      Expr any =
          encoded.isEmpty() ? Expr.lacks(attribute) : new Expr.In(Path.of(attribute), encoded);
      return encoded.isEmpty() || encoded.size() == values.size()
          ? any
          : any.or(Expr.lacks(attribute));
    }

    /** Other programs may store NULL where we store nothing. */
    @Override
    public Condition isPresent() {
      return Expr.has(attribute)
          .and(Expr.compare(attribute, When.Operator.NE, AttributeValue.fromNul(true)));
    }

    @Override
    public Condition isAbsent() {
      return isPresent().negate();
    }

    @Nullable AttributeValue encode(V value) {
      return encoder.apply(
          Objects.requireNonNull(
              value, () -> attribute + " is compared with null: use isAbsent()"));
    }
  }

  private static class InOrder<V> extends Plain<V> implements Operand.Ordered<V> {
    InOrder(String attribute, Function<V, @Nullable AttributeValue> encoder) {
      super(attribute, encoder);
    }

    @Override
    public Condition below(V value) {
      return compare(When.Operator.LT, value);
    }

    @Override
    public Condition atMost(V value) {
      return compare(When.Operator.LE, value);
    }

    @Override
    public Condition above(V value) {
      return compare(When.Operator.GT, value);
    }

    @Override
    public Condition atLeast(V value) {
      return compare(When.Operator.GE, value);
    }

    @Override
    public Condition between(V lowest, V highest) {
      return atLeast(lowest).and(atMost(highest));
    }

    private Condition compare(When.Operator operator, V value) {
      return Expr.compare(attribute, operator, Objects.requireNonNull(encode(value)));
    }
  }

  private static final class Textual extends InOrder<String> implements Operand.OfText {
    Textual(String attribute) {
      super(attribute, AttributeValues::string);
    }

    @Override
    public Condition startsWith(String prefix) {
      return prefix.isEmpty() ? isPresent() : new Expr.StartsWith(Path.of(attribute), prefix);
    }

    @Override
    public Condition contains(String part) {
      return part.isEmpty()
          ? isPresent()
          : new Expr.Contains(Path.of(attribute), AttributeValues.string(part));
    }
  }

  private static final class Elements<V, E> extends Plain<V> implements Operand.OfElements<V, E> {
    private final Function<E, AttributeValue> elementEncoder;

    Elements(
        String attribute,
        Function<V, @Nullable AttributeValue> encoder,
        Function<E, AttributeValue> elementEncoder) {
      super(attribute, encoder);
      this.elementEncoder = elementEncoder;
    }

    @Override
    public Condition contains(E element) {
      return new Expr.Contains(
          Path.of(attribute), elementEncoder.apply(Objects.requireNonNull(element, "element")));
    }
  }
}
