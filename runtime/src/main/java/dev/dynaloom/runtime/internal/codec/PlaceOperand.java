package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.layout.When;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.Operand;
import dev.dynaloom.runtime.internal.expression.AsRead;
import dev.dynaloom.runtime.internal.expression.Expr;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The conditions that every place has. Generated code has a subclass for each nested record, which
 * adds the operands of its fields.
 */
public class PlaceOperand<V> implements Operand<V> {
  private static final int MAX_IN = 100;

  final Place<V> place;

  protected PlaceOperand(Placed<V> placed) {
    this.place = placed.place();
  }

  @Override
  public final Condition eq(V value) {
    AttributeValue stored = encode(value);
    return stored == null
        ? isEmpty()
        : asRead(new Expr.Compare(place.path(), When.Operator.EQ, stored), List.of(stored));
  }

  @Override
  public final Condition ne(V value) {
    return eq(value).negate();
  }

  @Override
  public final Condition in(Collection<? extends V> values) {
    if (values.isEmpty() || values.size() > MAX_IN) {
      throw new IllegalArgumentException(
          place.path() + ".in takes 1 to " + MAX_IN + " values, not " + values.size());
    }
    List<AttributeValue> encoded = new ArrayList<>();
    for (V value : values) {
      AttributeValue stored = encode(value);
      if (stored != null) {
        encoded.add(stored);
      }
    }
    if (encoded.isEmpty()) {
      return isEmpty();
    }
    Expr any = asRead(new Expr.In(place.path(), encoded), encoded);
    return encoded.size() == values.size() ? any : any.or(isEmpty());
  }

  @Override
  public final Condition isPresent() {
    return hasNestedDefault() ? hasRecord() : Expr.isPresent(place.path());
  }

  @Override
  public final Condition isAbsent() {
    return isPresent().negate();
  }

  /** A place in the record that is stored here. */
  protected final <W> Placed<W> at(Placed<W> placed) {
    return place.resolve(placed);
  }

  /** Returns null for an empty set that is stored as nothing. */
  final @Nullable AttributeValue encode(V value) {
    return place.encodeOrAbsent(
        Objects.requireNonNull(
            value, () -> place.path() + " is compared with null: use isAbsent()"));
  }

  /**
   * Takes a test that fails where nothing is stored. An item's own defaults are filled in before it
   * is tested, but nested ones are not.
   */
  final Expr orDefault(Expr.Leaf test) {
    return hasNestedDefault() && test.holds(place.fallback()) ? test.or(readsFallback()) : test;
  }

  /** Takes a test that holds if one of the values is stored. */
  private Expr asRead(Expr.Leaf test, List<AttributeValue> values) {
    Codec<V> codec = place.field().codec();
    return orDefault(
        codec.holdsRecords() || (place.isNested() && codec instanceof MapCodec)
            ? new AsRead(test, codec::reread, () -> Resemblance.anyOf(codec, place.path(), values))
            : test);
  }

  private Expr isEmpty() {
    return place.isNested()
        ? readsFallback().or(new Expr.Compare(place.path(), When.Operator.EQ, SetCodec.EMPTY))
        : new Expr.Has(place.path(), false);
  }

  private boolean hasNestedDefault() {
    return place.isNested() && place.fallback() != null && !place.field().emptyIsAbsent();
  }

  private Expr readsFallback() {
    return hasRecord().and(Expr.isPresent(place.path()).negate());
  }

  private Expr hasRecord() {
    return new Expr.OfType(place.path().parent(), AttributeValue.Type.M);
  }
}
