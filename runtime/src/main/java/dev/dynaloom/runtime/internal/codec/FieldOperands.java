package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.layout.When;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.Operand;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Expr;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Makes the operand of a field or of a map's entry, for generated conditions. */
public final class FieldOperands {
  private FieldOperands() {}

  public static <V> Operand<V> of(Placed<V> placed) {
    return new PlaceOperand<>(placed);
  }

  /** For types whose stored form sorts as their values do. */
  public static <V> Operand.Ordered<V> ordered(Placed<V> placed) {
    return new InOrder<>(placed);
  }

  public static Operand.OfText text(Placed<String> placed) {
    return new Textual(placed);
  }

  public static <E> Operand.OfElements<List<E>, E> list(Placed<List<E>> placed) {
    return new Elements<List<E>, E>(placed, List::of);
  }

  public static <E> Operand.OfElements<Set<E>, E> set(Placed<Set<E>> placed) {
    return new Elements<Set<E>, E>(placed, Set::of);
  }

  /** The stored form of one member of a set. */
  public static <E> AttributeValue member(StoredField<Set<E>> field, E member) {
    return AttributeValues.elements(
            field.encode(Set.of(Objects.requireNonNull(member, field.name()))))
        .get(0);
  }

  private static class InOrder<V> extends PlaceOperand<V> implements Operand.Ordered<V> {
    InOrder(Placed<V> placed) {
      super(placed);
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
      return orDefault(tests().ordered(operator, Objects.requireNonNull(encode(value))));
    }
  }

  private static final class Textual extends InOrder<String> implements Operand.OfText {
    Textual(Placed<String> placed) {
      super(placed);
    }

    @Override
    public Condition startsWith(String prefix) {
      return prefix.isEmpty()
          ? isPresent()
          : orDefault(tests().ofText(new Expr.StartsWith(place.path(), prefix)));
    }

    @Override
    public Condition contains(String part) {
      return part.isEmpty()
          ? isPresent()
          : orDefault(
              tests().ofText(new Expr.Contains(place.path(), AttributeValues.string(part))));
    }
  }

  private static final class Elements<V, E> extends PlaceOperand<V>
      implements Operand.OfElements<V, E> {
    private final Function<E, V> singleton;

    Elements(Placed<V> placed, Function<E, V> singleton) {
      super(placed);
      this.singleton = singleton;
    }

    @Override
    public Condition contains(E element) {
      V alone = singleton.apply(Objects.requireNonNull(element, "element"));
      return tests().contains(AttributeValues.elements(place.encode(alone)).get(0));
    }
  }
}
