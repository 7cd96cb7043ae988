package dev.dynaloom.runtime.internal.codec;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Leaves out what beans fill in by themselves, so that the rest still reads as the same value.
 *
 * @param isBean whether a read leaves the property of an absent attribute as it is in a new object
 * @param rewrite gives the attributes of the value that some attributes are read as
 */
record UnsetProperties(
    List<StoredField<?>> fields,
    boolean isBean,
    UnaryOperator<Map<String, AttributeValue>> rewrite) {

  /** Takes what {@code rewrite} makes of {@code stored}. */
  Map<String, AttributeValue> removedFrom(
      Map<String, AttributeValue> again, Map<String, AttributeValue> stored) {
    Map<String, AttributeValue> left = new LinkedHashMap<>(again);
    boolean dropsAnAttribute = false;
    for (StoredField<?> field : fields) {
      String name = field.attribute();
      AttributeValue old = stored.get(name);
      if (old == null || field.codec().meansAbsent(old)) {
        if (isBean && field.fallback() == null) {
          left.remove(name);
        }
      } else if (!again.containsKey(name)) {
        dropsAnAttribute = true;
      } else {
        AttributeValue bare = field.codec().withoutInitialValues(old);
        if (bare != null) {
          left.put(name, bare);
        }
      }
    }
    // A setter may have made another property from the attribute that its getter does not return.
    return isBean && dropsAnAttribute && !readsAs(left, again) ? asStored(stored) : left;
  }

  private boolean readsAs(
      Map<String, AttributeValue> attributes, Map<String, AttributeValue> value) {
    try {
      return rewrite.apply(attributes).equals(value);
    } catch (RuntimeException refusedByTheClass) {
      return false;
    }
  }

  private Map<String, AttributeValue> asStored(Map<String, AttributeValue> stored) {
    Map<String, AttributeValue> known = new LinkedHashMap<>();
    for (StoredField<?> field : fields) {
      AttributeValue old = stored.get(field.attribute());
      if (old != null && !field.codec().meansAbsent(old)) {
        known.computeIfAbsent(
            field.attribute(), name -> field.orAbsent(field.codec().rereadBare(old)));
      }
    }
    return known;
  }
}
