package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.Converter;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores one type as another. */
final class ConvertedCodec<V, S> extends ForwardingCodec<V, S> {
  private final Converter<V, S> converter;

  /** Whether several stored values may read as one, so that only reading them tells which. */
  private final boolean merges;

  ConvertedCodec(Codec<S> inner, Converter<V, S> converter, boolean merges) {
    super(inner);
    this.converter = converter;
    this.merges = merges;
  }

  static <V, S> Codec<V> of(
      Codec<S> inner, Function<S, V> read, Function<V, S> write, boolean merges) {
    return new ConvertedCodec<>(
        inner,
        new Converter<V, S>() {
          @Override
          public S toStored(V value) {
            return write.apply(value);
          }

          @Override
          public V fromStored(S stored) {
            return read.apply(stored);
          }
        },
        merges);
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
  @Nullable List<AttributeValue> spellings(AttributeValue value) {
    return merges ? null : super.spellings(value);
  }

  @Override
  boolean merges() {
    return merges || super.merges();
  }

  @Override
  void requireSimilar(Path path, AttributeValue value, List<Expr> conditions) {
    if (merges) {
      conditions.add(Expr.isPresent(path));
    } else {
      super.requireSimilar(path, value, conditions);
    }
  }

  @Override
  @Nullable Expr surely(Path path, When.Operator side, AttributeValue value) {
    return merges ? null : super.surely(path, side, value);
  }

  @Override
  @Nullable Expr plainTime(Path path) {
    return merges ? null : super.plainTime(path);
  }
}
