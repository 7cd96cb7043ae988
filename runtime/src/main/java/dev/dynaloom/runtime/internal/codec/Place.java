package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.NestedChange;
import dev.dynaloom.runtime.internal.expression.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A field or a map's entry, with the way to it.
 *
 * @param name in Java, which a refused value is reported by
 * @param field how a value is stored there
 */
public record Place<V>(
    @Override Path path, String name, StoredField<V> field, @Override int required)
    implements Placed<V>, NestedChange.Target {
  /** The entry of a map that has this key. */
  public static <K, V> Place<V> entry(Placed<Map<K, V>> placed, K key) {
    Place<Map<K, V>> map = placed.place();
    MapCodec<K, V> codec = (MapCodec<K, V>) map.field.codec();
    String name = map.name + CodecException.keyStep(key);
    String stored = located(name, () -> codec.name(key));
    // No change or condition is given null.
    Codec<V> value =
        codec.values() instanceof NullableCodec<V> nullable ? nullable.inner : codec.values();
    return new Place<>(map.path.entry(stored), name, StoredField.of(stored, value), map.required)
        .withinLimit();
  }

  @Override
  public Place<V> place() {
    return this;
  }

  @Override
  public @Nullable AttributeValue fallback() {
    return field.fallback();
  }

  @Override
  public boolean holdsRecords() {
    return field.codec().holdsRecords();
  }

  @Override
  public AttributeValue reread(AttributeValue stored) {
    return field.codec().reread(stored);
  }

  @Override
  public AttributeValue keepUnknown(AttributeValue stored, AttributeValue fresh) {
    return field.codec().keepUnknown(stored, fresh);
  }

  @Override
  public List<Expr> noUnknownUnder(AttributeValue fresh) {
    List<Expr> conditions = new ArrayList<>();
    if (holdsRecords()) {
      field.codec().requireNoUnknown(path, fresh, conditions);
    }
    return conditions;
  }

  /** A place in the record that is stored here. */
  <W> Place<W> resolve(Placed<W> placed) {
    Place<W> inner = placed.place();
    return new Place<>(path.resolve(inner.path), name + "." + inner.name, inner.field, depth() + 1)
        .withinLimit();
  }

  boolean isNested() {
    return depth() > 0;
  }

  AttributeValue encode(V value) {
    return located(name, () -> field.codec().encodePresent(value, depth()));
  }

  /** Returns null for a value that is stored as nothing. */
  @Nullable AttributeValue encodeOrAbsent(V value) {
    return field.orAbsent(encode(value));
  }

  private int depth() {
    return path.steps().size();
  }

  private Place<V> withinLimit() {
    located(name, () -> Codec.deeper(depth() - 1));
    return this;
  }

  private static <R> R located(String name, Supplier<R> encoding) {
    try {
      return encoding.get();
    } catch (RuntimeException e) {
      throw CodecException.within(name, e);
    }
  }
}
