package dev.dynaloom.runtime.internal.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * An attribute, or a place inside one.
 *
 * @param steps the name of each map entry, or the index of each list element, on the way there
 */
public record Path(String attribute, List<Object> steps) {
  public static Path of(String attribute) {
    return new Path(attribute, List.of());
  }

  public Path entry(String name) {
    return then(name);
  }

  public Path element(int index) {
    return then(index);
  }

  /** Returns null if the row has nothing here. */
  public @Nullable AttributeValue in(Map<String, AttributeValue> row) {
    AttributeValue value = row.get(attribute);
    for (int i = 0; value != null && i < steps.size(); i++) {
      if (steps.get(i) instanceof Integer index) {
        value = index < value.l().size() ? value.l().get(index) : null;
      } else {
        value = value.m().get((String) steps.get(i));
      }
    }
    return value;
  }

  /** The map or list that this place is in. */
  public Path parent() {
    return new Path(attribute, steps.subList(0, steps.size() - 1));
  }

  /** Where another path leads from here, if its attribute is taken for an entry. */
  public Path resolve(Path inner) {
    Path path = entry(inner.attribute);
    for (Object step : inner.steps) {
      path = path.then(step);
    }
    return path;
  }

  /** Whether the two are the same place, or one is inside the other. */
  public boolean overlaps(Path other) {
    int shared = Math.min(steps.size(), other.steps.size());
    return attribute.equals(other.attribute)
        && steps.subList(0, shared).equals(other.steps.subList(0, shared));
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(attribute);
    steps.forEach(step -> text.append(step instanceof String ? "." + step : "[" + step + "]"));
    return text.toString();
  }

  String render(Placeholders placeholders) {
    String text = placeholders.name(attribute);
    for (Object step : steps) {
      text += step instanceof String name ? "." + placeholders.name(name) : "[" + step + "]";
    }
    return text;
  }

  private Path then(Object step) {
    if (steps.isEmpty()) {
      return new Path(attribute, List.of(step));
    }
    List<Object> longer = new ArrayList<>(steps);
    longer.add(step);
    return new Path(attribute, longer);
  }
}
