package dev.dynaloom.tools.internal.sample;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.tools.internal.value.Value;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * One row of the sample table.
 *
 * @param type the name of the type that owns it, or empty for a row of the predicate catalogue
 * @param role {@code main}, {@code mirror} and so on
 * @param item its keys first, then the type's fields in order, then the rest
 * @param value the value that it comes from, as this row's keys see it
 */
public record SampleRow(
    String type, String kind, String role, Map<String, Value> item, Map<String, Value> value) {

  public boolean isIn(IndexLayout index) {
    return index.keys().stream().allMatch(key -> item.containsKey(key.name()));
  }

  /** The texts of the attributes, which the row must have. */
  public List<String> texts(List<TypedAttribute> attributes) {
    return attributes.stream()
        .map(attribute -> requireNonNull(item.get(attribute.name())).display())
        .toList();
  }

  /** DynamoDB's order within a partition; partitions themselves are in none. */
  public static Comparator<SampleRow> orderOf(IndexLayout index) {
    return index.keys().stream()
        .map(SampleRow::orderOf)
        .reduce(Comparator::thenComparing)
        .orElseThrow();
  }

  private static Comparator<SampleRow> orderOf(TypedAttribute key) {
    ScalarType type = key.type() == AttributeType.N ? ScalarType.DECIMAL : ScalarType.TEXT;
    return Comparator.comparing(row -> row.texts(List.of(key)).get(0), type::compare);
  }
}
