package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores a boolean with DynamoDB's own type. */
final class BooleanCodec extends Codec<Boolean> {
  @Override
  AttributeValue encode(Boolean value, int depth) {
    return AttributeValues.bool(value);
  }

  @Override
  Boolean decode(AttributeValue stored) {
    Boolean value = stored.bool();
    if (value == null) {
      throw CodecException.expected("a boolean", stored);
    }
    return value;
  }

  @Override
  AttributeValue literal(String text) {
    return encode(Boolean.parseBoolean(text), 0);
  }

  @Override
  AttributeType scalarType() {
    return AttributeType.BOOL;
  }
}
