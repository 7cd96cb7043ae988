package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores a map, with the stored text of each key as its name. */
final class MapCodec<K, V> extends Codec<Map<K, V>> {
  private final Codec<K> key;
  private final Codec<V> value;

  MapCodec(Codec<K> key, Codec<V> value) {
    this.key = key;
    this.value = value;
  }

  @Override
  AttributeValue encode(Map<K, V> entries, int depth) {
    int inside = deeper(depth);
    Map<String, AttributeValue> stored = new LinkedHashMap<>();
    for (Map.Entry<K, V> entry : entries.entrySet()) {
      try {
        if (stored.put(name(entry.getKey()), value.encodePresent(entry.getValue(), inside))
            != null) {
          throw new CodecException("another key of the map is stored as the same text");
        }
      } catch (RuntimeException e) {
        throw CodecException.atKey(entry.getKey(), e);
      }
    }
    return AttributeValues.map(stored);
  }

  @Override
  Map<K, V> decode(AttributeValue stored) {
    if (stored.type() != AttributeValue.Type.M) {
      throw CodecException.expected("a map", stored);
    }
    Map<K, V> entries = new LinkedHashMap<>();
    for (Map.Entry<String, AttributeValue> entry : stored.m().entrySet()) {
      // Other programs store NULL for an entry that has no value.
      if (entry.getValue().type() == AttributeValue.Type.NUL
          && !value.permitsNull()
          && value.meansAbsent(entry.getValue())) {
        continue;
      }
      try {
        entries.put(key.decode(scalar(entry.getKey())), value.decode(entry.getValue()));
      } catch (RuntimeException e) {
        throw CodecException.atKey(entry.getKey(), e);
      }
    }
    return entries;
  }

  @Override
  boolean holdsRecords() {
    return value.holdsRecords();
  }

  @Override
  AttributeValue keepUnknown(AttributeValue stored, AttributeValue fresh) {
    Map<String, AttributeValue> kept = new LinkedHashMap<>(fresh.m());
    stored
        .m()
        .forEach(
            (name, old) ->
                kept.computeIfPresent(name, (same, entry) -> value.keepUnknown(old, entry)));
    return AttributeValues.map(kept);
  }

  @Override
  @Nullable AttributeValue withoutInitialValues(AttributeValue stored) {
    if (!value.fillsInAny(stored.m().values())) {
      return null;
    }
    Map<String, AttributeValue> bare = new LinkedHashMap<>(stored.m());
    bare.replaceAll((name, entry) -> value.rereadBare(entry));
    return AttributeValues.map(bare);
  }

  @Override
  void requireNoUnknown(Path path, AttributeValue fresh, List<Expr> conditions) {
    fresh.m().forEach((name, entry) -> value.requireNoUnknown(path.entry(name), entry, conditions));
  }

  @Override
  @Nullable List<AttributeValue> spellings(AttributeValue entries) {
    return null;
  }

  /** Its size says nothing, since a read leaves out the entries that are NULL. */
  @Override
  void requireSimilar(Path path, AttributeValue entries, List<Expr> conditions) {
    entries
        .m()
        .forEach(
            (name, entry) -> {
              if (List.of(scalar(name)).equals(key.spellings(scalar(name)))) {
                value.requireLike(path.entry(name), entry, conditions);
              }
            });
  }

  Codec<V> values() {
    return value;
  }

  @Override
  AttributeValue literal(String text) {
    return AttributeValues.map(Map.of());
  }

  /** The name of the entry that has this key. */
  String name(K of) {
    String name = SdkForm.INSTANCE.text(key.encodePresent(of, 0));
    if (name == null || name.isEmpty()) {
      throw new CodecException("DynamoDB cannot store an empty key in a map");
    }
    return name;
  }

  private AttributeValue scalar(String name) {
    AttributeType type = key.scalarType();
    boolean malformed = type == AttributeType.BOOL && !name.equals("true") && !name.equals("false");
    return SdkForm.INSTANCE.scalar(malformed ? AttributeType.S : type, name);
  }
}
