package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.key.Times;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypeLayout.Trait;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.expression.Change;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Gives the {@code @CreatedAt} and {@code @UpdatedAt} fields of one type their values. */
record Timestamps(TypeLayout type, Instant now) {
  /** The value without the times that its caller passed, which count for nothing. */
  static Map<String, AttributeValue> without(TypeLayout type, Map<String, AttributeValue> value) {
    Map<String, AttributeValue> rest = new HashMap<>(value);
    type.having(Trait.CREATED_AT).forEach(rest::remove);
    type.having(Trait.UPDATED_AT).forEach(rest::remove);
    return rest;
  }

  /** What a change of a stored value does to them. */
  List<Change> ofUpdate() {
    return type.having(Trait.UPDATED_AT).stream().<Change>map(this::setNow).toList();
  }

  /**
   * What storing a whole value does to them.
   *
   * @param earlier the value that it replaces, or null if it is new
   */
  List<Change> ofPut(@Nullable Map<String, AttributeValue> earlier) {
    List<Change> changes = new ArrayList<>(ofUpdate());
    for (String attribute : type.having(Trait.CREATED_AT)) {
      AttributeValue stored = earlier == null ? null : earlier.get(attribute);
      boolean isKept =
          earlier != null
              && (type.having(Trait.MAY_BE_UNDATED).contains(attribute)
                  || (stored != null && stored.type() != AttributeValue.Type.NUL));
      changes.add(isKept ? new Change.Assign(attribute, stored) : setNow(attribute));
    }
    return changes;
  }

  /**
   * What loading a value does to them: only those that it lacks are set, as by a put. A new value
   * that has a field's default was stored before that field, and stays undated.
   */
  List<Change> ofLoad(
      Map<String, AttributeValue> value,
      @Nullable Map<String, AttributeValue> earlier,
      Map<String, AttributeValue> defaults) {
    return ofPut(earlier).stream()
        .filter(change -> isUnset(value.get(change.attribute())))
        .filter(change -> earlier != null || !isDefault(change.attribute(), value, defaults))
        .filter(
            change ->
                earlier != null || !type.having(Trait.MAY_BE_UNDATED).contains(change.attribute()))
        .toList();
  }

  private static boolean isDefault(
      String attribute, Map<String, AttributeValue> value, Map<String, AttributeValue> defaults) {
    return defaults.containsKey(attribute)
        && Comparisons.same(value.get(attribute), defaults.get(attribute));
  }

  /** Callers pass null or 0 for a time that they leave to the table. */
  static boolean isUnset(@Nullable AttributeValue time) {
    return time == null || time.type() == AttributeValue.Type.NUL || "0".equals(time.n());
  }

  /** A copy of the value after {@link #ofPut}. */
  Map<String, AttributeValue> put(
      Map<String, AttributeValue> value, @Nullable Map<String, AttributeValue> earlier) {
    Map<String, AttributeValue> dated = new HashMap<>(value);
    ofPut(earlier)
        .forEach(change -> dated.compute(change.attribute(), (name, old) -> change.apply(old)));
    return dated;
  }

  /** A step that goes unread, with its time. No put of a type with a creation time is one. */
  Step addTo(Step step) {
    if (!type.hasTimestamps() || step.kind() == Write.Kind.DELETE) {
      return step;
    }
    return step.replacesValue()
        ? step.with(put(step.attributes(), null), step.changes())
        : step.with(
            step.attributes(),
            Stream.concat(step.changes().stream(), ofUpdate().stream()).toList());
  }

  private Change setNow(String attribute) {
    return new Change.Assign(
        attribute,
        type.having(Trait.IN_MILLIS).contains(attribute)
            ? AttributeValues.number(now.toEpochMilli())
            : AttributeValues.string(
                type.having(Trait.ISO_TIME).contains(attribute)
                    ? now.toString()
                    : Times.format(now)));
  }
}
