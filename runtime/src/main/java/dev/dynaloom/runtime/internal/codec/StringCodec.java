package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores a string as it is. */
final class StringCodec extends Codec<String> {
  /** UTF-8 has no form for half a surrogate pair, and the SDK would send a question mark. */
  static String wellFormed(String text) {
    if (!Text.isWellFormed(text)) {
      throw new CodecException("the text has an unpaired surrogate, which DynamoDB cannot store");
    }
    return text;
  }

  @Override
  AttributeValue encode(String value, int depth) {
    return AttributeValues.string(wellFormed(value));
  }

  @Override
  String decode(AttributeValue stored) {
    String text = stored.s();
    if (text == null) {
      throw CodecException.expected("a string", stored);
    }
    return text;
  }

  @Override
  AttributeValue literal(String text) {
    return encode(text, 0);
  }

  @Override
  AttributeType scalarType() {
    return AttributeType.S;
  }
}
