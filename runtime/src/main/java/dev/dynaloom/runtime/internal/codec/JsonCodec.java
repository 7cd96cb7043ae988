package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Stores a value by its class, and reads one by its stored type. Every number is read as a decimal.
 */
final class JsonCodec extends Codec<Object> {
  private final Codec<Object> orNull = new NullableCodec<>(this);
  private final Codec<Map<Object, Object>> maps =
      new MapCodec<>(ConvertedCodec.of(Codecs.STRING, name -> name, JsonCodec::key, false), orNull);

  @Override
  AttributeValue encode(Object value, int depth) {
    if (value instanceof String text) {
      return Codecs.STRING.encode(text, depth);
    }
    if (value instanceof Boolean flag) {
      return AttributeValues.bool(flag);
    }
    if (value instanceof Number number) {
      return Codecs.BIG_DECIMAL.encode(
          number instanceof Double || number instanceof Float
              ? NumberCodec.decimal(number)
              : new BigDecimal(number.toString()),
          depth);
    }
    if (value instanceof SdkBytes bytes) {
      return AttributeValue.fromB(bytes);
    }
    if (value instanceof List<?> list) {
      return AttributeValues.list(ListCodec.encodeAll(orNull, list, deeper(depth)));
    }
    if (value instanceof Map<?, ?> map) {
      return maps.encode(Collections.unmodifiableMap(map), depth);
    }
    if (value instanceof Set<?> set) {
      return set(set, depth);
    }
    throw new CodecException(
        "a "
            + value.getClass().getName()
            + " is no String, Number, Boolean, SdkBytes, List, Set or Map");
  }

  @Override
  Object decode(AttributeValue stored) {
    return switch (stored.type()) {
      case S -> stored.s();
      case N -> Codecs.BIG_DECIMAL.decode(stored);
      case BOOL -> stored.bool();
      case B -> stored.b();
      case L -> ListCodec.decodeAll(orNull, stored.l());
      case M -> maps.decode(stored);
      case SS, NS, BS ->
          new LinkedHashSet<>(ListCodec.decodeAll(this, AttributeValues.elements(stored)));
      default -> throw CodecException.expected("a value", stored);
    };
  }

  private AttributeValue set(Set<?> set, int depth) {
    List<AttributeValue> members =
        ListCodec.encodeAll(this, set, depth).stream().distinct().toList();
    Set<AttributeValue.Type> types =
        members.stream().map(AttributeValue::type).collect(Collectors.toSet());
    if (types.size() != 1
        || !EnumSet.of(AttributeValue.Type.S, AttributeValue.Type.N, AttributeValue.Type.B)
            .containsAll(types)) {
      throw new CodecException(
          "a set needs members that are all strings, all numbers or all bytes. Use a List");
    }
    return Objects.requireNonNull(AttributeValues.setOf(members));
  }

  private static String key(Object key) {
    if (key instanceof String name) {
      return name;
    }
    throw new CodecException("the key is a " + key.getClass().getName() + ", not a String");
  }
}
