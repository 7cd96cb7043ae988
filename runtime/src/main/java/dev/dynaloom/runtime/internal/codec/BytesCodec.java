package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.layout.AttributeType;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores bytes. It copies them both ways, so that a retry sends what the first attempt sent. */
final class BytesCodec extends Codec<byte[]> {
  @Override
  AttributeValue encode(byte[] value, int depth) {
    return AttributeValue.fromB(SdkBytes.fromByteArray(value));
  }

  @Override
  byte[] decode(AttributeValue stored) {
    SdkBytes bytes = stored.b();
    if (bytes == null) {
      throw CodecException.expected("bytes", stored);
    }
    return bytes.asByteArray();
  }

  @Override
  AttributeType scalarType() {
    return AttributeType.B;
  }
}
