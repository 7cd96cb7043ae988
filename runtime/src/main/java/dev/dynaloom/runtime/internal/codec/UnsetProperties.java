package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.runtime.internal.attribute.Comparisons;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Leaves out what beans have filled in by themselves. A setter may also have made a property from
 * other data, or reordered a list, so each omission is tried by reading the result again.
 */
final class UnsetProperties {
  private UnsetProperties() {}

  /** As {@link Codec#withoutUnset}, for the map of a value with these fields. */
  static Map<String, AttributeValue> removedFrom(
      List<StoredField<?>> fields,
      boolean isBean,
      Map<String, AttributeValue> stored,
      Map<String, AttributeValue> again) {
    Map<String, AttributeValue> left = new LinkedHashMap<>(again);
    for (StoredField<?> field : fields) {
      AttributeValue old = stored.get(field.attribute());
      if (old != null && !field.codec().meansAbsent(old)) {
        left.computeIfPresent(
            field.attribute(), (name, next) -> field.codec().withoutUnset(old, next));
      } else if (isBean && field.fallback() == null) {
        left.remove(field.attribute());
      }
    }
    return left;
  }

  /**
   * Returns {@code bare} with those attributes of {@code again} that a read would not fill in.
   *
   * @param again what {@code rewrite} has made of {@code stored}
   * @param rewrite gives the attributes of the value that some attributes are read as
   */
  static Map<String, AttributeValue> withWhatIsNeeded(
      Map<String, AttributeValue> bare,
      Map<String, AttributeValue> stored,
      Map<String, AttributeValue> again,
      UnaryOperator<Map<String, AttributeValue>> rewrite) {
    Map<String, AttributeValue> left = new LinkedHashMap<>(bare);
    try {
      while (!left.equals(again)) {
        Map<String, AttributeValue> refilled = rewrite.apply(left);
        // Last, so that a clock which has moved since the first read shows.
        Map<String, AttributeValue> later = rewrite.apply(stored);
        List<String> lost =
            again.keySet().stream()
                .filter(name -> !isRestored(again.get(name), refilled.get(name), later.get(name)))
                .toList();
        if (lost.isEmpty()) {
          return left;
        }
        if (lost.stream().allMatch(name -> Comparisons.same(left.get(name), again.get(name)))) {
          break;
        }
        lost.forEach(name -> left.put(name, again.get(name)));
      }
      return again;
    } catch (RuntimeException refusedByTheClass) {
      return again;
    }
  }

  /** Where two reads of the stored item differ, as in a time or a random id, any value will do. */
  private static boolean isRestored(
      @Nullable AttributeValue first,
      @Nullable AttributeValue refilled,
      @Nullable AttributeValue later) {
    if (Comparisons.same(first, refilled)) {
      return true;
    }
    if (first == null || refilled == null || later == null || refilled.type() != first.type()) {
      return false;
    }
    return switch (first.type()) {
      case M ->
          first.m().keySet().equals(refilled.m().keySet())
              && first.m().keySet().stream()
                  .allMatch(
                      name ->
                          isRestored(
                              first.m().get(name), refilled.m().get(name), later.m().get(name)));
      case L ->
          first.l().size() == refilled.l().size()
              && first.l().size() == later.l().size()
              && IntStream.range(0, first.l().size())
                  .allMatch(
                      i -> isRestored(first.l().get(i), refilled.l().get(i), later.l().get(i)));
      default -> !Comparisons.same(first, later);
    };
  }
}
