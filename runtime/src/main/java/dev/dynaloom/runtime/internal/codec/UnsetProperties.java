package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.runtime.internal.attribute.Comparisons;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Tells what a bean has filled in by itself from what it was given. A property is left out only if
 * a read would fill it in again, since a setter may also have made it from other data.
 *
 * @param isBean whether a read leaves the property of an absent attribute as it is in a new object
 * @param rewrite gives the attributes of the value that some attributes are read as
 */
record UnsetProperties(
    List<StoredField<?>> fields,
    boolean isBean,
    UnaryOperator<Map<String, AttributeValue>> rewrite) {

  /**
   * For a nested value, whose container may have reordered it. So {@code stored} may be that of
   * another element, and a value that differs from read to read has to stay.
   */
  Map<String, AttributeValue> leftOutOfNested(
      Map<String, AttributeValue> stored, Map<String, AttributeValue> again) {
    return leftOut(stored, again, false);
  }

  /** For an item, where that also finds values such as the time of the read. */
  Map<String, AttributeValue> leftOutOfItem(
      Map<String, AttributeValue> stored, Map<String, AttributeValue> again) {
    return leftOut(stored, again, true);
  }

  private Map<String, AttributeValue> leftOut(
      Map<String, AttributeValue> stored, Map<String, AttributeValue> again, boolean alsoVarying) {
    Map<String, AttributeValue> left = new LinkedHashMap<>(again);
    Map<String, AttributeValue> filled = new LinkedHashMap<>();
    for (StoredField<?> field : fields) {
      AttributeValue old = stored.get(field.attribute());
      AttributeValue next = again.get(field.attribute());
      if (next == null || field.codec().meansAbsent(next)) {
        continue;
      }
      if (old != null && !field.codec().meansAbsent(old)) {
        left.put(field.attribute(), field.codec().withoutInitialValues(old, next));
      } else if (isBean && field.fallback() == null) {
        filled.put(field.attribute(), left.remove(field.attribute()));
      }
    }
    if (!filled.isEmpty()) {
      Map<String, AttributeValue> refilled = rewritten(left);
      Map<String, AttributeValue> later = alsoVarying ? rewritten(stored) : Map.of();
      filled.forEach(
          (name, value) -> {
            boolean varies = !Comparisons.same(later.getOrDefault(name, value), value);
            if (!varies && !Comparisons.same(refilled.get(name), value)) {
              left.put(name, value);
            }
          });
    }
    return left;
  }

  private Map<String, AttributeValue> rewritten(Map<String, AttributeValue> attributes) {
    try {
      return rewrite.apply(attributes);
    } catch (RuntimeException refusedByTheClass) {
      return Map.of();
    }
  }
}
