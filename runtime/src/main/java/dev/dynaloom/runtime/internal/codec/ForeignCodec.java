package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores a value by one of the Enhanced Client's converters, which gives the attribute itself. */
final class ForeignCodec<V> extends Codec<V> {
  private static final RawCodec RAW = new RawCodec();

  private final String name;
  private final Function<V, AttributeValue> write;
  private final Function<AttributeValue, V> read;

  /** Set where the attribute is a key, whose type the table fixes. */
  private final @Nullable AttributeType keyType;

  ForeignCodec(
      String name,
      Function<V, AttributeValue> write,
      Function<AttributeValue, V> read,
      @Nullable AttributeType keyType) {
    this.name = name;
    this.write = write;
    this.read = read;
    this.keyType = keyType;
  }

  @Override
  AttributeValue encode(V value, int depth) {
    AttributeValue stored =
        RAW.encode(Objects.requireNonNullElse(write.apply(value), AttributeValues.NULL), depth);
    if (keyType != null && !meansAbsent(stored) && !stored.type().name().equals(keyType.name())) {
      throw new CodecException(
          "%s gives type %s, but the key has type %s. List a key of type N in @Table(numericKeys), and one of type B in binaryKeys"
              .formatted(name, stored.type(), keyType));
    }
    // A key's text must be the one that DynamoDB gives back.
    return keyType == AttributeType.N && stored.n() != null
        ? AttributeValues.number(ScalarType.DECIMAL.canonical(stored.n()))
        : stored;
  }

  @Override
  V decode(AttributeValue stored) {
    return read.apply(stored);
  }

  @Override
  @Nullable List<AttributeValue> spellings(AttributeValue value) {
    return null;
  }

  @Override
  @Nullable Expr surely(Path path, When.Operator side, AttributeValue value) {
    return null;
  }

  @Override
  AttributeValue literal(String text) {
    return SdkForm.INSTANCE.scalar(scalarType(), text);
  }

  @Override
  AttributeType scalarType() {
    return keyType == null ? super.scalarType() : keyType;
  }
}
