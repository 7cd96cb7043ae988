package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores an {@code OptionalInt} or one of its siblings in a collection: an empty one is NULL. */
final class OptionalNumberCodec<V, N> extends ForwardingCodec<V, N> {
  private final Function<@Nullable N, V> wrap;
  private final Function<V, @Nullable N> unwrap;

  OptionalNumberCodec(
      Codec<N> number, Function<@Nullable N, V> wrap, Function<V, @Nullable N> unwrap) {
    super(number);
    this.wrap = wrap;
    this.unwrap = unwrap;
  }

  @Override
  AttributeValue encode(V value, int depth) {
    N number = unwrap.apply(value);
    return number == null ? AttributeValues.NULL : inner.encode(number, depth);
  }

  @Override
  V decode(AttributeValue stored) {
    return wrap.apply(inner.meansAbsent(stored) ? null : inner.decode(stored));
  }

  @Override
  boolean meansAbsent(AttributeValue stored) {
    return false;
  }
}
