package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores a nested bean as the Enhanced Client does: with a NULL for each field that is absent. */
final class PaddedCodec<V> extends ForwardingCodec<V, V> {
  private final StructureCodec<V> bean;

  PaddedCodec(StructureCodec<V> bean) {
    super(bean);
    this.bean = bean;
  }

  @Override
  AttributeValue encode(V value, int depth) {
    return padded(bean.attributes(value, depth));
  }

  @Override
  @Nullable AttributeValue withoutInitialValues(AttributeValue stored) {
    AttributeValue bare = super.withoutInitialValues(stored);
    return bare == null ? null : padded(new LinkedHashMap<>(bare.m()));
  }

  private AttributeValue padded(Map<String, AttributeValue> entries) {
    for (StoredField<?> field : bean.fields()) {
      if (field.codec().meansAbsent(AttributeValues.NULL)) {
        entries.putIfAbsent(field.attribute(), AttributeValues.NULL);
      }
    }
    return AttributeValues.map(entries);
  }

  @Override
  V decode(AttributeValue stored) {
    return bean.decode(stored);
  }
}
