package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.Converter;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import java.util.List;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores one type as another. */
final class ConvertedCodec<V, S> extends Codec<V> {
  private final Codec<S> inner;
  private final Converter<V, S> converter;

  ConvertedCodec(Codec<S> inner, Converter<V, S> converter) {
    this.inner = inner;
    this.converter = converter;
  }

  @Override
  AttributeValue encode(V value, int depth) {
    S stored = converter.toStored(value);
    if (stored == null) {
      throw new CodecException("its " + value.getClass().getSimpleName() + " gives null to store");
    }
    return inner.encode(stored, depth);
  }

  @Override
  V decode(AttributeValue stored) {
    V value = converter.fromStored(inner.decode(stored));
    if (value == null) {
      throw CodecException.expected(
          "a value that " + converter.getClass().getSimpleName() + " does not turn into null",
          stored);
    }
    return value;
  }

  @Override
  boolean holdsRecords() {
    return inner.holdsRecords();
  }

  @Override
  AttributeValue keepUnknown(AttributeValue stored, AttributeValue fresh) {
    return inner.keepUnknown(stored, fresh);
  }

  @Override
  void requireLike(Path path, AttributeValue value, List<Expr> conditions) {
    inner.requireLike(path, value, conditions);
  }

  @Override
  void requireNoUnknown(Path path, AttributeValue fresh, List<Expr> conditions) {
    inner.requireNoUnknown(path, fresh, conditions);
  }

  @Override
  boolean meansAbsent(AttributeValue stored) {
    return inner.meansAbsent(stored);
  }

  @Override
  AttributeValue literal(String text) {
    return inner.literal(text);
  }

  @Override
  AttributeType scalarType() {
    return inner.scalarType();
  }
}
