package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import java.util.function.UnaryOperator;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Also reads a value that is stored with another type than the one that it is written with. */
final class LenientCodec<V> extends ForwardingCodec<V, V> {
  private final AttributeValue.Type type;
  private final UnaryOperator<AttributeValue> conform;

  /** {@code conform} gives the same value in the usual type, or else its argument. */
  LenientCodec(Codec<V> inner, AttributeValue.Type type, UnaryOperator<AttributeValue> conform) {
    super(inner);
    this.type = type;
    this.conform = conform;
  }

  @Override
  AttributeValue encode(V value, int depth) {
    return inner.encode(value, depth);
  }

  @Override
  V decode(AttributeValue stored) {
    return inner.decode(stored.type() == type ? stored : conform.apply(stored));
  }

  @Override
  AttributeValue.Type usualType() {
    return type;
  }

  @Override
  Expr unusual(Path path) {
    return Expr.hasAnotherType(path, type);
  }
}
