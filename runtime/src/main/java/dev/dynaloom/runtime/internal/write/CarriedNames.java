package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.schema.Binding;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What a draft holds only because its entity did, and its writer did not know. Another program may
 * change that without raising the version, so a commit takes it from the entity as it is then.
 */
final class CarriedNames {
  private static final AttributeValue WHOLE = AttributeValue.fromBool(true);

  private CarriedNames() {}

  /** The draft's {@link Bookkeeping#CARRIED}, or null if it has none. */
  static @Nullable AttributeValue of(
      Binding binding, Map<String, AttributeValue> entity, Map<String, AttributeValue> value) {
    Map<String, AttributeValue> known = binding.writtenAgain(value);
    Map<String, AttributeValue> names = unknown(value, known);
    Map<String, AttributeValue> refilled =
        binding.mapping().keepUnknown(entity, without(value, names, known));
    // What differs from the entity is the work of newer code on this draft.
    names.keySet().removeIf(name -> !Comparisons.same(refilled.get(name), value.get(name)));
    return names.isEmpty() ? null : AttributeValues.map(names);
  }

  /** Leaves out what is listed, unless this code knows it and so would take it for removed. */
  static Map<String, AttributeValue> removeFrom(
      Binding binding, Map<String, AttributeValue> value, @Nullable AttributeValue listed) {
    return listed == null ? value : without(value, listed.m(), binding.writtenAgain(value));
  }

  private static Map<String, AttributeValue> unknown(
      Map<String, AttributeValue> value, Map<String, AttributeValue> known) {
    Map<String, AttributeValue> names = new HashMap<>();
    value.forEach(
        (name, entry) -> {
          AttributeValue ours = known.get(name);
          if (ours == null) {
            names.put(name, WHOLE);
          } else {
            Map<String, AttributeValue> below = unknown(entry.m(), ours.m());
            if (!below.isEmpty()) {
              names.put(name, AttributeValues.map(below));
            }
          }
        });
    return names;
  }

  private static Map<String, AttributeValue> without(
      Map<String, AttributeValue> value,
      Map<String, AttributeValue> names,
      Map<String, AttributeValue> known) {
    Map<String, AttributeValue> left = new HashMap<>(value);
    names.forEach(
        (name, below) -> {
          AttributeValue ours = known.get(name);
          AttributeValue entry = value.get(name);
          if (!below.hasM() && ours == null) {
            left.remove(name);
          } else if (below.hasM() && ours != null && entry != null && entry.hasM()) {
            left.put(name, AttributeValues.map(without(entry.m(), below.m(), ours.m())));
          }
        });
    return left;
  }
}
