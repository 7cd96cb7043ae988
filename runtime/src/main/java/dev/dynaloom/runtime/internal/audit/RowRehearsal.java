package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Mapping;
import dev.dynaloom.runtime.internal.schema.Schema;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Reads a row as a value and writes that back, in memory, and says what went wrong or would change.
 * The importer calls it in a class loader of its own, so it takes and gives classes of the JDK
 * alone: a row is a map's value, and a value is its DynamoDB type with its text, list or map.
 */
public final class RowRehearsal implements Function<Map.Entry<String, Object>, Optional<String>> {
  private final Schema schema;

  public RowRehearsal(Schema schema) {
    this.schema = schema;
  }

  @Override
  public Optional<String> apply(Map.Entry<String, Object> portable) {
    Map<String, AttributeValue> row = valueOf(portable).m();
    StoredRows.Kind kind = schema.storedRows().kindOf(row);
    if (kind == null) {
      return Optional.of("is of none of the types, so no call would read it");
    }
    Binding binding = schema.binding(kind.type().name());
    String asType = "as " + binding.mapping().javaType().getSimpleName();
    try {
      List<String> changes = changes(row, writtenBack(binding, binding.mapping(), row));
      return changes.isEmpty()
          ? Optional.empty()
          : Optional.of(
              "is changed when it is written back " + asType + ": " + String.join("; ", changes));
    } catch (RuntimeException e) {
      // Nothing is sent here, so any failure comes from what the row holds.
      return Optional.of(
          "cannot be read and written "
              + asType
              + ": "
              + (e instanceof UnreadableItemException && e.getCause() != null ? e.getCause() : e)
                  .getMessage());
    }
  }

  private static <T> Map<String, AttributeValue> writtenBack(
      Binding binding, Mapping<T, ?, ?, ?> mapping, Map<String, AttributeValue> row) {
    Map<String, AttributeValue> value = mapping.write(binding.read(row, mapping::read));
    binding.rowKeyOf(value);
    Map<String, AttributeValue> written =
        new HashMap<>(
            binding.rows().of(mapping.keepUnknown(binding.complete(row), value), "").get(0).item());
    written.keySet().removeAll(List.of(Bookkeeping.REV, Bookkeeping.LAYOUT));
    return written;
  }

  private static List<String> changes(
      Map<String, AttributeValue> row, Map<String, AttributeValue> written) {
    Map<String, AttributeValue> before = withoutNulls(row);
    Map<String, AttributeValue> after = withoutNulls(written);
    return Stream.concat(before.keySet().stream(), after.keySet().stream())
        .distinct()
        .sorted()
        .filter(name -> !Comparisons.same(before.get(name), after.get(name)))
        .map(
            name ->
                name + " is " + shown(before.get(name)) + " and becomes " + shown(after.get(name)))
        .toList();
  }

  /** A field that is NULL reads as one that is absent, and is written so. */
  private static Map<String, AttributeValue> withoutNulls(Map<String, AttributeValue> entries) {
    Map<String, AttributeValue> kept = new HashMap<>(entries);
    kept.values().removeIf(value -> value.type() == AttributeValue.Type.NUL);
    kept.replaceAll((name, value) -> withoutNulls(value));
    return kept;
  }

  private static AttributeValue withoutNulls(AttributeValue value) {
    return switch (value.type()) {
      case M -> AttributeValue.fromM(withoutNulls(value.m()));
      case L -> AttributeValue.fromL(value.l().stream().map(RowRehearsal::withoutNulls).toList());
      default -> value;
    };
  }

  private static String shown(@Nullable AttributeValue value) {
    return value == null
        ? "absent"
        : value.s() != null
            ? "\"" + Text.abbreviate(value.s(), 80) + "\""
            : Text.abbreviate(value.toString(), 200);
  }

  private static AttributeValue valueOf(Object portable) {
    Map.Entry<?, ?> typed = (Map.Entry<?, ?>) portable;
    if (typed.getValue() instanceof Map<?, ?> entries) {
      Map<String, AttributeValue> map = new HashMap<>();
      entries.forEach((name, value) -> map.put((String) name, valueOf(value)));
      return AttributeValue.fromM(map);
    }
    List<AttributeValue> elements =
        typed.getValue() instanceof List<?> list
            ? list.stream().map(RowRehearsal::valueOf).toList()
            : List.of();
    return switch ((String) typed.getKey()) {
      case "S" -> AttributeValue.fromS((String) typed.getValue());
      case "N" -> AttributeValue.fromN(ScalarType.DECIMAL.canonical((String) typed.getValue()));
      case "B" ->
          AttributeValue.fromB(
              SdkBytes.fromByteArray(Base64.getDecoder().decode((String) typed.getValue())));
      case "BOOL" -> AttributeValue.fromBool(typed.getValue().equals("true"));
      case "L" -> AttributeValue.fromL(elements);
      case "SS" -> AttributeValue.fromSs(elements.stream().map(AttributeValue::s).toList());
      case "NS" -> AttributeValue.fromNs(elements.stream().map(AttributeValue::n).toList());
      case "BS" -> AttributeValue.fromBs(elements.stream().map(AttributeValue::b).toList());
      default -> AttributeValue.fromNul(true);
    };
  }
}
