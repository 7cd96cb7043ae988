package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Conditions that hold wherever what is stored reads as some value. Where one fails, DynamoDB has
 * shown that the two differ, so a write on that condition need not look at the row.
 */
final class Resemblance {
  /** The rest of a large value is left out, which only makes a second request likelier. */
  private static final int MAX_TESTS = 30;

  /** A longer list is taken to have the element. */
  private static final int MAX_ELEMENTS = 8;

  private Resemblance() {}

  /** The place reads as one of the values. */
  static Expr anyOf(Codec<?> codec, Path path, List<AttributeValue> values) {
    return values.size() > MAX_TESTS
        ? Expr.isPresent(path)
        : values.stream()
            .map(value -> of(codec, path, value, MAX_TESTS / values.size()))
            .reduce(Expr::or)
            .orElseThrow();
  }

  /** An element of the list at the place reads as the value. */
  static Expr among(Codec<?> element, Path list, AttributeValue value) {
    Expr any = new Expr.Exceeds(list, MAX_ELEMENTS);
    for (int i = 0; i < MAX_ELEMENTS; i++) {
      any = any.or(of(element, list.element(i), value, MAX_TESTS / MAX_ELEMENTS));
    }
    return any;
  }

  private static Expr of(Codec<?> codec, Path path, AttributeValue value, int budget) {
    List<Expr> parts = new ArrayList<>();
    codec.requireLike(path, value, parts);
    List<Expr> kept = new ArrayList<>();
    for (Expr part : parts) {
      kept.add(part);
      if (Expr.testsIn(kept) > budget) {
        kept.remove(kept.size() - 1);
      }
    }
    return Objects.requireNonNullElse(Expr.allOf(kept), new Expr.Has(path, true));
  }
}
