package dev.dynaloom.acceptance.faults.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.faults.RawRows;
import dev.dynaloom.runtime.ItemKey;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Holds the company's rows to the model after every write, since a later write could hide a wrong
 * copy. Every field and total must be right. A copy may lag only if it is eventual or changes in
 * steps, and only while its node counts it as stale.
 */
final class CompanyWatch {
  private final Set<ItemKey<?>> changedInSteps = new HashSet<>();
  private final Map<Backlog, Set<ItemKey<?>>> lagging = new HashMap<>();

  private record Backlog(ItemKey<?> node, String type, Dependence.Kind kind, boolean isEventual) {
    long countedIn(Map<String, AttributeValue> row) {
      return row.keySet().stream()
          .filter(
              name ->
                  (name + ".").startsWith("_stale." + type + ".")
                      || (name.equals("_stale") && kind == Dependence.Kind.END))
          .mapToLong(name -> Long.parseLong(row.get(name).n()))
          .sum();
    }
  }

  void beginsInSteps(ItemKey<?> node) {
    changedInSteps.add(node);
  }

  void allStepsAreDone() {
    changedInSteps.clear();
  }

  boolean lags(boolean isEventual) {
    return lagging.keySet().stream().anyMatch(backlog -> backlog.isEventual() == isEventual);
  }

  void check(Reference model, Map<RawRows.Key, Map<String, AttributeValue>> rows) {
    lagging.clear();
    new Reckoning(model).values().forEach((key, value) -> compare(key, value, rowAt(rows, key)));
    rows.values().forEach(row -> compareCount(model, row));
    lagging.forEach(
        (backlog, values) -> {
          assertThat(backlog.isEventual() || changedInSteps.contains(backlog.node()))
              .as("whether the copies of %s in %s may lag", backlog.node(), values)
              .isTrue();
          Map<String, AttributeValue> node = rowAt(rows, backlog.node());
          assertThat(backlog.countedIn(node))
              .as("the backlog for %s in %s", values, node)
              .isGreaterThanOrEqualTo(values.size());
        });
  }

  private void compare(ItemKey<?> key, Object value, Map<String, AttributeValue> row) {
    for (RecordComponent field : value.getClass().getRecordComponents()) {
      AttributeValue expected = attributeOf(field, value);
      AttributeValue stored = row.get(field.getName());
      Optional<Dependence> source =
          Dependence.of(key, value).stream()
              .filter(on -> field.getName().equals(on.copy()))
              .findAny();
      if (source.isEmpty()) {
        assertThat(stored).as("%s in %s", field.getName(), row).isEqualTo(expected);
      } else if (!Objects.equals(stored, expected)) {
        Dependence on = source.get();
        lagging
            .computeIfAbsent(
                new Backlog(
                    on.node(), value.getClass().getSimpleName(), on.kind(), on.isEventual()),
                backlog -> new HashSet<>())
            .add(key);
      }
    }
  }

  /** A link from an employee to the same one counts once. */
  private static void compareCount(Reference model, Map<String, AttributeValue> row) {
    RawRows.Key at = RawRows.Key.of(row);
    long expected =
        model.dependences().stream()
            .filter(on -> at.equals(rowKey(on.node())))
            .map(on -> List.of(on.value(), on.kind()))
            .distinct()
            .count();
    assertThat(row.getOrDefault("_edges", AttributeValue.fromN("0")).n())
        .as("the count in %s", row)
        .isEqualTo(Long.toString(expected));
  }

  private static RawRows.Key rowKey(ItemKey<?> key) {
    return new RawRows.Key(key.partitionKey(), key.sortKey());
  }

  private static Map<String, AttributeValue> rowAt(
      Map<RawRows.Key, Map<String, AttributeValue>> rows, ItemKey<?> key) {
    return Objects.requireNonNull(rows.get(rowKey(key)), () -> key + " has no row");
  }

  private static AttributeValue attributeOf(RecordComponent field, Object owner) {
    try {
      Object value = field.getAccessor().invoke(owner);
      if (value instanceof Long number) {
        return AttributeValue.fromN(number.toString());
      }
      if (value instanceof Boolean flag) {
        return AttributeValue.fromBool(flag);
      }
      return value == null ? null : AttributeValue.fromS((String) value);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
