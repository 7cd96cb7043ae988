package dev.dynaloom.runtime.internal.codec;

import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores an element of a collection that may be null, as DynamoDB's NULL. */
final class NullableCodec<V> extends ForwardingCodec<V, V> {
  NullableCodec(Codec<V> inner) {
    super(inner);
  }

  @Override
  AttributeValue encode(V value, int depth) {
    return inner.encode(value, depth);
  }

  @SuppressWarnings("NullAway") // Only a collection that permits null calls this.
  @Override
  V decode(AttributeValue stored) {
    return inner.meansAbsent(stored) ? null : inner.decode(stored);
  }

  @Override
  boolean permitsNull() {
    return true;
  }
}
