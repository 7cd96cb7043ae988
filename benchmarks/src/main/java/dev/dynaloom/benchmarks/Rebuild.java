package dev.dynaloom.benchmarks;

import dev.dynaloom.internal.rows.ItemMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Makes a row's attribute values again from text that is at hand: the least that a mapper does. */
final class Rebuild implements IntFunction<Object> {
  private final String[] strings;
  private final String[] numbers;
  private final List<AttributeValue> lines;

  Rebuild(Map<String, AttributeValue> row) {
    this.strings =
        row.values().stream()
            .map(AttributeValue::s)
            .filter(Objects::nonNull)
            .toArray(String[]::new);
    this.numbers =
        row.values().stream()
            .map(AttributeValue::n)
            .filter(Objects::nonNull)
            .toArray(String[]::new);
    this.lines = Objects.requireNonNull(row.get("lines")).l();
  }

  @Override
  public Object apply(int call) {
    List<AttributeValue> values = new ArrayList<>(strings.length + numbers.length + 1);
    for (String text : strings) {
      values.add(AttributeValue.createS(text));
    }
    for (String digits : numbers) {
      values.add(AttributeValue.createN(digits));
    }
    List<AttributeValue> maps = new ArrayList<>(lines.size());
    for (AttributeValue line : lines) {
      ItemMap<AttributeValue> fields = new ItemMap<>(line.m().size());
      line.m()
          .forEach(
              (name, value) ->
                  fields.add(
                      name,
                      value.s() != null
                          ? AttributeValue.createS(value.s())
                          : AttributeValue.createN(value.n())));
      maps.add(AttributeValue.createM(fields));
    }
    values.add(AttributeValue.createL(maps));
    return values;
  }
}
