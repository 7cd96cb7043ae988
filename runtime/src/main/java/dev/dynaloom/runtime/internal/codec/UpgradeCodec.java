package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.Converter;
import dev.dynaloom.runtime.internal.schema.UpgradeMapping;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Joins a user's upgrade to the codecs of its two records. */
public record UpgradeCodec<N, B>(
    Converter<N, B> converter, StructureCodec<N> now, StructureCodec<B> before)
    implements UpgradeMapping {

  /** The records' components are attributes of the item, with no map around them. */
  private static final int UNNESTED = -1;

  @Override
  public Map<String, AttributeValue> fromStored(Map<String, AttributeValue> row) {
    return in(
        "fromStored",
        () -> now.attributes(present(converter.fromStored(before.read(row))), UNNESTED));
  }

  @Override
  public Map<String, AttributeValue> toStored(Map<String, AttributeValue> value) {
    return StoredField.keepUnknown(
        before.fields(),
        value,
        in(
            "toStored",
            () -> before.attributes(present(converter.toStored(now.read(value))), UNNESTED)));
  }

  @Override
  public Map<String, AttributeValue> rewritten(Map<String, AttributeValue> value) {
    return in("toStored", () -> now.attributes(now.read(value), UNNESTED));
  }

  @Override
  public boolean readsNewForm(Map<String, AttributeValue> row) {
    try {
      now.read(row);
      return true;
    } catch (RuntimeException unreadable) {
      return false;
    }
  }

  @Override
  public Map<String, AttributeValue> defaults() {
    return StoredField.defaults(before.fields());
  }

  private Map<String, AttributeValue> in(
      String method, Supplier<Map<String, AttributeValue>> conversion) {
    try {
      return conversion.get();
    } catch (RuntimeException e) {
      throw CodecException.within(converter.getClass().getSimpleName() + "." + method, e);
    }
  }

  private static <V> V present(@Nullable V result) {
    if (result == null) {
      throw new CodecException("it returned null");
    }
    return result;
  }
}
