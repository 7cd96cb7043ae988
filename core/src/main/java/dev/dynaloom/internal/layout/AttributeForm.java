package dev.dynaloom.internal.layout;

import dev.dynaloom.internal.key.Values;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads and makes attribute values of type {@code A}, so that this module needs no SDK: the runtime
 * uses the SDK's values, and the report its own.
 */
public interface AttributeForm<A> {
  /** The value's text as {@link Values} defines it, or null for DynamoDB's NULL. */
  @Nullable String text(A value);

  A scalar(AttributeType type, String text);

  A list(List<A> elements);

  /** The members of a set or a list; none for any other value. */
  List<A> members(A value);

  /** The bytes that the value counts for. */
  int size(A value);

  default A string(String text) {
    return scalar(AttributeType.S, text);
  }

  default Values values(Map<String, A> item) {
    return attribute -> {
      A value = item.get(attribute);
      return value == null ? null : text(value);
    };
  }
}
