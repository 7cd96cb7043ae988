package dev.dynaloom.runtime.internal.codec;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Leaves out what beans fill in by themselves. A bean keeps just the attributes that it was read
 * from, so the result reads as the same value, whatever its setters make of them.
 */
final class UnsetProperties {
  private UnsetProperties() {}

  /** Takes the attributes of a value with these fields that was read from {@code stored}. */
  static Map<String, AttributeValue> removedFrom(
      List<StoredField<?>> fields,
      boolean isBean,
      Map<String, AttributeValue> stored,
      Map<String, AttributeValue> again) {
    Map<String, AttributeValue> left = new LinkedHashMap<>(again);
    for (StoredField<?> field : fields) {
      String name = field.attribute();
      AttributeValue old = stored.get(name);
      if (old == null || field.codec().meansAbsent(old)) {
        if (isBean && field.fallback() == null) {
          left.remove(name);
        }
        continue;
      }
      AttributeValue bare = field.codec().withoutInitialValues(old);
      if (bare != null) {
        left.put(name, bare);
      } else if (isBean) {
        // An attribute that is only read may be what a setter makes another property from.
        left.computeIfAbsent(name, none -> field.orAbsent(field.codec().reread(old)));
      }
    }
    return left;
  }
}
