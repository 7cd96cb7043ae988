package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores a record or class as a map of its fields. Generated code has a subclass for each. */
public abstract class StructureCodec<V> extends Codec<V> {
  private final int fields;

  protected StructureCodec(int fields) {
    this.fields = fields;
  }

  protected abstract void write(V value, AttributeMap item);

  protected abstract V read(Map<String, AttributeValue> item);

  @Override
  final AttributeValue encode(V value, int depth) {
    return AttributeValues.map(attributes(value, depth));
  }

  @Override
  final V decode(AttributeValue stored) {
    if (stored.type() != AttributeValue.Type.M) {
      throw CodecException.expected("a map", stored);
    }
    return read(stored.m());
  }

  /** The value's attributes, with room for a variant's tag. */
  final AttributeMap attributes(V value, int depth) {
    AttributeMap item = new AttributeMap(fields + 1, deeper(depth));
    write(value, item);
    return item;
  }
}
