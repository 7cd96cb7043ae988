package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores an enum constant by its name, or by its {@code @Variant}. */
final class EnumCodec<E extends Enum<E>> extends Codec<E> {
  private final Map<String, E> constants = new LinkedHashMap<>();
  private final Map<E, AttributeValue> names = new HashMap<>();

  EnumCodec(E[] values, Map<String, String> storedNames) {
    for (E value : values) {
      String name = storedNames.getOrDefault(value.name(), value.name());
      constants.put(name, value);
      names.put(value, AttributeValues.string(name));
    }
  }

  @Override
  AttributeValue encode(E value, int depth) {
    return Objects.requireNonNull(names.get(value));
  }

  @Override
  E decode(AttributeValue stored) {
    E value = constants.get(stored.s());
    if (value == null) {
      throw CodecException.expected("one of " + constants.keySet(), stored);
    }
    return value;
  }

  /** Takes a constant's name too, since the build cannot know what its {@code toString} gives. */
  @Override
  AttributeValue literal(String text) {
    E named =
        constants.containsKey(text)
            ? constants.get(text)
            : constants.values().stream()
                .filter(value -> value.name().equals(text))
                .findFirst()
                .orElse(null);
    if (named == null) {
      throw new IllegalStateException(
          "The @Default \"" + text + "\" is none of " + constants.keySet());
    }
    return encode(named, 0);
  }

  @Override
  AttributeType scalarType() {
    return AttributeType.S;
  }
}
