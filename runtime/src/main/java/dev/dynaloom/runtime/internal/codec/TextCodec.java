package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.key.StoredText;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import java.time.DateTimeException;
import java.util.UUID;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores a value as its text. */
final class TextCodec<V> extends Codec<V> {
  private final Class<V> type;
  private final StoredText kind;

  TextCodec(Class<V> type, StoredText kind) {
    this.type = type;
    this.kind = kind;
  }

  @Override
  AttributeValue encode(V value, int depth) {
    String text = kind.format(value);
    return AttributeValues.string(kind == StoredText.CHAR ? StringCodec.wellFormed(text) : text);
  }

  @Override
  V decode(AttributeValue stored) {
    String text = stored.s();
    if (text == null) {
      throw CodecException.expected(kind.expected(), stored);
    }
    try {
      return type.cast(kind.parse(text));
    } catch (IllegalArgumentException | DateTimeException e) {
      throw CodecException.expected(kind.expected(), stored);
    }
  }

  @Override
  AttributeValue literal(String text) {
    return encode(type.cast(kind == StoredText.UUID ? UUID.fromString(text) : kind.parse(text)), 0);
  }

  @Override
  AttributeType scalarType() {
    return AttributeType.S;
  }
}
