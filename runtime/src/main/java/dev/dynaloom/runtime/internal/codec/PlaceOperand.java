package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.layout.When;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.Operand;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.AsRead;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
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
    if (values.isEmpty() || values.size() > Expr.In.MOST) {
      throw new IllegalArgumentException(
          place.path() + ".in takes 1 to " + Expr.In.MOST + " values, not " + values.size());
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
    Path path = place.path();
    Codec<V> codec = place.field().codec();
    if (hasNestedDefault()) {
      return hasRecord();
    }
    if (codec.equals(Codecs.EPOCH_SECONDS)) {
      Expr.Leaf isNumber = new Expr.OfType(path, AttributeValue.Type.N);
      return AsRead.reworded(path, Expr.isPresent(path), isNumber::holds, isNumber);
    }
    return codec.meansAbsent(AttributeValues.NULL)
        ? Expr.isPresent(path)
        : new Expr.Has(path, true);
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

  final ReadTests tests() {
    return new ReadTests(place.field().codec(), place.path());
  }

  /** Takes a test that holds if one of the values is stored. */
  private Expr asRead(Expr.Leaf test, List<AttributeValue> values) {
    return orDefault(tests().anyOf(test, values));
  }

  /**
   * The value is stored as nothing, as an empty set is. Other programs may store NULL or no
   * members.
   */
  private Expr isEmpty() {
    Path path = place.path();
    Expr.Leaf noMembers = new Expr.Compare(path, When.Operator.EQ, SetCodec.EMPTY);
    if (place.isNested()) {
      return readsFallback().or(noMembers);
    }
    return AsRead.reworded(
        path,
        new Expr.Has(path, false),
        stored ->
            stored == null || stored.type() == AttributeValue.Type.NUL || noMembers.holds(stored),
        Expr.isPresent(path).negate().or(noMembers));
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
