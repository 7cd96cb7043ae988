package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores a list. */
final class ListCodec<E> extends Codec<List<E>> {
  private final Codec<E> element;

  ListCodec(Codec<E> element) {
    this.element = element;
  }

  static <E> List<AttributeValue> encodeAll(
      Codec<E> element, Collection<? extends E> values, int depth) {
    List<AttributeValue> stored = new ArrayList<>(values.size());
    try {
      for (E value : values) {
        stored.add(element.encodePresent(value, depth));
      }
    } catch (RuntimeException e) {
      throw CodecException.atIndex(stored.size(), e);
    }
    return stored;
  }

  static <E> List<E> decodeAll(Codec<E> element, List<AttributeValue> stored) {
    List<E> values = new ArrayList<>(stored.size());
    try {
      for (int i = 0; i < stored.size(); i++) {
        values.add(element.decode(stored.get(i)));
      }
    } catch (RuntimeException e) {
      throw CodecException.atIndex(values.size(), e);
    }
    return values;
  }

  @Override
  AttributeValue encode(List<E> values, int depth) {
    return AttributeValues.list(encodeAll(element, values, deeper(depth)));
  }

  @Override
  List<E> decode(AttributeValue stored) {
    if (stored.type() != AttributeValue.Type.L) {
      throw CodecException.expected("a list", stored);
    }
    return decodeAll(element, stored.l());
  }

  @Override
  AttributeValue literal(String text) {
    return AttributeValues.list(List.of());
  }
}
