package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores an attribute value as it is. */
final class RawCodec extends Codec<AttributeValue> {
  @Override
  AttributeValue encode(AttributeValue value, int depth) {
    if (value.type() == null) {
      throw new CodecException("the AttributeValue holds several values");
    }
    switch (value.type()) {
      case S -> StringCodec.wellFormed(value.s());
      case SS -> value.ss().forEach(StringCodec::wellFormed);
      case L -> ListCodec.encodeAll(this, value.l(), deeper(depth));
      case M -> new MapCodec<>(Codecs.STRING, this).encode(value.m(), depth);
      case UNKNOWN_TO_SDK_VERSION -> throw new CodecException("the AttributeValue holds nothing");
      default -> {}
    }
    if ((value.hasSs() || value.hasNs() || value.hasBs())
        && AttributeValues.elements(value).isEmpty()) {
      throw new CodecException("DynamoDB cannot store an empty set");
    }
    return value;
  }

  @Override
  AttributeValue decode(AttributeValue stored) {
    return stored;
  }

  @Override
  boolean meansAbsent(AttributeValue stored) {
    return false;
  }
}
