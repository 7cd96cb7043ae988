package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.expression.Path;
import dev.dynaloom.runtime.internal.wire.WireRow;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * One field of an item or of a nested type. It is a record so that the JIT compiler can see through
 * a constant to its codec.
 *
 * @param name in Java, which a refused value is reported by
 * @param attribute in DynamoDB, which an unreadable one is reported by
 * @param fallback what a missing attribute reads as, or null
 * @param emptyIsAbsent whether it is a set that is stored as no attribute when it is empty
 * @param mayBeAbsent whether a readable value can be stored without it; only said of nested fields
 */
public record StoredField<V>(
    String name,
    String attribute,
    Codec<V> codec,
    @Nullable AttributeValue fallback,
    boolean emptyIsAbsent,
    boolean mayBeAbsent)
    implements Placed<V> {

  public static <V> StoredField<V> of(String name, Codec<V> codec) {
    return new StoredField<>(name, name, codec, null, false, false);
  }

  /** A required set. With no attribute for an empty one, DynamoDB can add and remove members. */
  public static <E> StoredField<Set<E>> ofSet(String name, Codec<E> element) {
    return new StoredField<>(name, name, Codecs.setOf(element), SetCodec.EMPTY, true, true);
  }

  public StoredField<V> storedAs(String attribute) {
    return new StoredField<>(name, attribute, codec, fallback, emptyIsAbsent, mayBeAbsent);
  }

  public StoredField<V> optional() {
    return new StoredField<>(name, attribute, codec, fallback, emptyIsAbsent, true);
  }

  /** Takes the text of a {@code @Default}. */
  public StoredField<V> withDefault(String text) {
    return new StoredField<>(name, attribute, codec, codec.literal(text), emptyIsAbsent, true);
  }

  /** The attributes that a read of these fields assumes where they are missing. */
  static Map<String, AttributeValue> defaults(List<StoredField<?>> fields) {
    Map<String, AttributeValue> assumed = new HashMap<>();
    for (StoredField<?> field : fields) {
      if (field.fallback != null && !field.emptyIsAbsent) {
        assumed.put(field.attribute, field.fallback);
      }
    }
    return Map.copyOf(assumed);
  }

  /** As {@link Codec#keepUnknown}, for the map of a value with these fields. */
  static Map<String, AttributeValue> keepUnknown(
      List<StoredField<?>> fields,
      Map<String, AttributeValue> stored,
      Map<String, AttributeValue> fresh) {
    Map<String, AttributeValue> kept = new HashMap<>(stored);
    kept.putAll(fresh);
    for (StoredField<?> field : fields) {
      AttributeValue old = stored.get(field.attribute);
      AttributeValue next = fresh.get(field.attribute);
      if (next == null) {
        kept.remove(field.attribute);
      } else if (old != null
          && field.codec.holdsRecords()
          && next.type() != AttributeValue.Type.NUL
          && !old.equals(next)) {
        kept.put(field.attribute, field.codec.keepUnknown(old, next));
      }
    }
    return kept;
  }

  @Override
  public Place<V> place() {
    return new Place<>(Path.of(attribute), name, this, 0);
  }

  public void write(AttributeMap item, @Nullable V value) {
    if (value == null) {
      throw CodecException.within(
          name, new CodecException("it is null, and is neither @Nullable nor Optional"));
    }
    writeNullable(item, value);
  }

  public void writeNullable(AttributeMap item, @Nullable V value) {
    AttributeValue stored = value == null ? null : orAbsent(encode(value, item.depth()));
    if (stored != null) {
      item.add(attribute, stored);
    }
  }

  /** A bean's Optional field is null until it is set, which counts as empty. */
  @SuppressWarnings("NullableOptional")
  public void writeOptional(AttributeMap item, @Nullable Optional<V> value) {
    if (value != null) {
      writeNullable(item, value.orElse(null));
    }
  }

  public V read(Map<String, AttributeValue> item) {
    V value = readNullable(item);
    if (value != null) {
      return value;
    }
    if (fallback == null) {
      throw CodecException.within(
          attribute,
          new CodecException(
              "expected a value, but found none. Make the field @Nullable or give it a @Default"));
    }
    return decode(fallback);
  }

  public @Nullable V readNullable(Map<String, AttributeValue> item) {
    return item instanceof WireRow row
        ? WireFields.read(this, row)
        : unlessAbsent(item.get(attribute));
  }

  public Optional<V> readOptional(Map<String, AttributeValue> item) {
    return Optional.ofNullable(readNullable(item));
  }

  /** The stored form of an argument to a query or a condition. */
  public AttributeValue encode(V value) {
    return encode(Objects.requireNonNull(value, name), 0);
  }

  /** Reads a number that was taken from this field, which may store it as a string. */
  public V decodeNumber(BigDecimal number) {
    return decode(SdkForm.INSTANCE.scalar(codec.scalarType(), number.toPlainString()));
  }

  /** The stored form of a value in a key or in a figure, read back. */
  public V decode(AttributeValue stored) {
    try {
      return codec.decode(stored);
    } catch (RuntimeException e) {
      throw CodecException.within(attribute, e);
    }
  }

  @Nullable V unlessAbsent(@Nullable AttributeValue stored) {
    return stored == null || codec.meansAbsent(stored) ? null : decode(stored);
  }

  /** Returns null for a value that is stored as no attribute. */
  @Nullable AttributeValue orAbsent(AttributeValue stored) {
    boolean absent =
        emptyIsAbsent
            ? stored.equals(SetCodec.EMPTY)
            : stored.type() == AttributeValue.Type.NUL && codec.meansAbsent(stored);
    return absent ? null : stored;
  }

  private AttributeValue encode(V value, int depth) {
    try {
      return codec.encode(value, depth);
    } catch (RuntimeException e) {
      throw CodecException.within(name, e);
    }
  }
}
