package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * How a type's versions are numbered.
 *
 * @param start the version of a value that is not stored yet
 * @param step what each write adds
 */
public record VersionNumbers(long start, long step) {
  static final VersionNumbers FROM_ONE = new VersionNumbers(0, 1);

  /** The version of a value or row. One that has none, or does not exist, is at the start. */
  public long of(@Nullable Map<String, AttributeValue> value, String attribute) {
    AttributeValue stored = value == null ? null : value.get(attribute);
    return value == null || stored == null || stored.n() == null
        ? start
        : AttributeValues.count(value, attribute);
  }

  public long after(long version) {
    return Math.addExact(version, step);
  }
}
