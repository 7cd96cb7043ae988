package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.layout.When;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores a sealed type as the fields of its variant, and that variant's tag. */
public final class SealedCodec<V> extends Codec<V> {
  private static final String TAG = "_type";

  record Variant<W>(AttributeValue tag, Class<W> type, StructureCodec<W> codec) {
    AttributeValue encode(Object value, int depth) {
      AttributeMap item = codec.attributes(type.cast(value), depth);
      item.add(TAG, tag);
      return AttributeValues.map(item);
    }
  }

  private final Class<V> type;
  private final List<Variant<? extends V>> variants;

  SealedCodec(Class<V> type, List<Variant<? extends V>> variants) {
    this.type = type;
    this.variants = variants;
  }

  /** Returns this codec with one more variant. */
  public <W extends V> SealedCodec<V> or(String tag, Class<W> variant, StructureCodec<W> codec) {
    List<Variant<? extends V>> more = new ArrayList<>(variants);
    more.add(new Variant<>(AttributeValues.string(tag), variant, codec));
    return new SealedCodec<>(type, more);
  }

  @Override
  AttributeValue encode(V value, int depth) {
    Variant<? extends V> nearest = null;
    for (Variant<? extends V> variant : variants) {
      if (variant.type().isInstance(value)
          && (nearest == null || nearest.type().isAssignableFrom(variant.type()))) {
        nearest = variant;
      }
    }
    if (nearest != null) {
      return nearest.encode(value, depth);
    }
    throw new CodecException(
        value.getClass().getName()
            + " is no variant of "
            + type.getSimpleName()
            + " that the generated code knows");
  }

  @Override
  V decode(AttributeValue stored) {
    return codecOf(stored).decode(stored);
  }

  @Override
  boolean holdsRecords() {
    return true;
  }

  /** What another variant had goes with it. */
  @Override
  AttributeValue keepUnknown(AttributeValue stored, AttributeValue fresh) {
    return Objects.equals(stored.m().get(TAG), fresh.m().get(TAG))
        ? codecOf(fresh).keepUnknown(stored, fresh)
        : fresh;
  }

  @Override
  @Nullable AttributeValue withoutInitialValues(AttributeValue stored) {
    AttributeValue bare = codecOf(stored).withoutInitialValues(stored);
    if (bare == null) {
      return null;
    }
    Map<String, AttributeValue> tagged = new LinkedHashMap<>(bare.m());
    tagged.put(TAG, stored.m().get(TAG));
    return AttributeValues.map(tagged);
  }

  @Override
  void requireSimilar(Path path, AttributeValue value, List<Expr> conditions) {
    conditions.add(
        new Expr.Compare(
            path.entry(TAG), When.Operator.EQ, Objects.requireNonNull(value.m().get(TAG))));
    codecOf(value).requireSimilar(path, value, conditions);
  }

  @Override
  void requireNoUnknown(Path path, AttributeValue fresh, List<Expr> conditions) {
    codecOf(fresh).requireNoUnknown(path, fresh, conditions);
  }

  private StructureCodec<? extends V> codecOf(AttributeValue stored) {
    AttributeValue tag = stored.m().get(TAG);
    if (tag == null) {
      throw CodecException.expected("a map with the entry " + TAG, stored);
    }
    for (Variant<? extends V> variant : variants) {
      if (variant.tag().s().equals(tag.s())) {
        return variant.codec();
      }
    }
    List<String> tags = variants.stream().map(variant -> variant.tag().s()).toList();
    throw CodecException.within(TAG, CodecException.expected("one of " + tags, tag));
  }
}
