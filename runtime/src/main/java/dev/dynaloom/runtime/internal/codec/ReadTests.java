package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.AsRead;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Makes the tests of one place agree with what a read gives there. A test stays as it is if
 * DynamoDB can judge it, and else becomes an {@link AsRead}.
 */
record ReadTests(Codec<?> codec, Path path) {
  /** Takes a test that holds if one of the values is stored. */
  Expr.Leaf anyOf(Expr.Leaf test, List<AttributeValue> values) {
    boolean exact = codec.unusual(path) == null && values.stream().allMatch(codec::isOnlySpelling);
    return exact ? test : new AsRead(test, codec::rereadBare, () -> mayBeAnyOf(values));
  }

  Expr.Leaf ordered(When.Operator operator, AttributeValue value) {
    Expr.Leaf test = new Expr.Compare(path, operator, value);
    When.Operator toward =
        operator == When.Operator.LT || operator == When.Operator.LE
            ? When.Operator.LT
            : When.Operator.GT;
    Expr inside = surely(toward, value);
    Expr outside = surely(toward == When.Operator.LT ? When.Operator.GT : When.Operator.LT, value);
    if (codec.isOnlySpelling(value)
        && new Expr.Compare(path, toward, value).equals(inside)
        && outside instanceof Expr.Compare) {
      return test;
    }
    Expr.Leaf byValue = new Expr.Compare(path, operator, codec.sortable(value));
    Expr same = new Expr.Compare(path, When.Operator.EQ, value);
    boolean inclusive = operator != toward;
    return new AsRead(
        path,
        test,
        stored -> stored != null && byValue.holds(codec.sortable(stored)),
        () -> either(inside, inclusive ? same : null),
        () -> Expr.isPresent(path).and(either(outside, inclusive ? null : same).negate()));
  }

  /** Takes a test of a string's text. */
  Expr.Leaf ofText(Expr.Leaf test) {
    return codec.unusual(path) == null
        ? test
        : new AsRead(test, codec::reread, () -> codec.orUnusual(path, test));
  }

  /** Takes a test of how a time's sortable text begins. */
  Expr.Leaf ofTime(Expr.StartsWith test) {
    Expr plain = codec.plainTime(path);
    boolean listed = plain != null && Character.isDigit(test.prefix().charAt(0));
    return new AsRead(
        path,
        test,
        stored -> stored != null && test.holds(codec.sortable(stored)),
        () -> plain == null ? either(null, null) : plain.and(test),
        () -> listed ? test.or(Objects.requireNonNull(plain).negate()) : Expr.isPresent(path));
  }

  /** The place is a list or a set with this element. */
  Expr.Leaf contains(AttributeValue stored) {
    Codec<?> element =
        codec instanceof ListCodec<?> list ? list.elements() : ((SetCodec<?>) codec).elements();
    Expr.Leaf test = new Expr.Contains(path, stored);
    if (element.isOnlySpelling(stored) && element.unusual(path) == null) {
      return test;
    }
    // One by one, so that an element that cannot be read hides no other.
    return new AsRead(
        test,
        all ->
            AttributeValues.list(
                AttributeValues.elements(all).stream().map(element::rereadBare).toList()),
        () -> codec.orUnusual(path, mayContain(element, stored)));
  }

  private Expr mayContain(Codec<?> element, AttributeValue value) {
    List<AttributeValue> spellings = element.spellings(value);
    boolean ofOneType =
        codec instanceof SetCodec
            && element.usualType() != null
            && element.scalarType() != AttributeType.BOOL;
    if (spellings != null && (ofOneType || element.unusual(path) == null)) {
      return spellings.stream()
          .<Expr>map(each -> new Expr.Contains(path, each))
          .reduce(Expr::or)
          .orElseThrow();
    }
    return codec instanceof ListCodec
        ? Resemblance.among(element, path, value)
        : Expr.isPresent(path);
  }

  private Expr mayBeAnyOf(List<AttributeValue> values) {
    List<AttributeValue> all = new ArrayList<>();
    for (AttributeValue value : values) {
      List<AttributeValue> spellings = codec.spellings(value);
      if (spellings == null) {
        return Resemblance.anyOf(codec, path, values);
      }
      all.addAll(spellings);
    }
    return codec.orUnusual(path, Expr.oneOf(path, all));
  }

  private @Nullable Expr surely(When.Operator side, AttributeValue value) {
    Expr usual = codec.surely(path, side, value);
    Expr unusual = codec.unusual(path);
    if (usual == null || unusual == null) {
      return usual;
    }
    // The type comes first, since local engines fail to order values of two types.
    AttributeValue.Type type = codec.usualType();
    return (type == null ? unusual.negate() : new Expr.OfType(path, type)).and(usual);
  }

  /** Holds nowhere if both are missing. */
  private Expr either(@Nullable Expr one, @Nullable Expr other) {
    return Stream.of(one, other)
        .filter(Objects::nonNull)
        .reduce(Expr::or)
        .orElseGet(() -> new Expr.Has(path, true).and(new Expr.Has(path, false)));
  }
}
