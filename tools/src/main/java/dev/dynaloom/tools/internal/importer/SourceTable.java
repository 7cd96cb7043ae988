package dev.dynaloom.tools.internal.importer;

import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.rows.ItemSize;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One table to import.
 *
 * @param declared the type of each attribute that a Workbench model lists
 * @param origin where the rows are from, for messages
 */
record SourceTable(
    TableDescription keys, Map<String, String> declared, JsonPlace.Origin origin, Rows rows) {

  /** All the rows, which may not fit in memory. They can be gone through more than once. */
  interface Rows {
    void forEach(Consumer<SourceRow> action);
  }

  /** Why DynamoDB could not hold the row in this table, if so. */
  Optional<String> flawOf(SourceRow row) {
    for (TypedAttribute key : keys.primary().keys()) {
      if (Objects.requireNonNullElse(row.text(key.name()), "").isEmpty()) {
        return Optional.of("has no value for the key " + key.name());
      }
    }
    for (TypedAttribute key : keys.keyAttributes()) {
      Datum value = row.item().get(key.name());
      if (value != null && !value.type().equals(key.type().name())) {
        return Optional.of(
            "holds a value of type "
                + value.type()
                + " in "
                + key.name()
                + ", which is a key of type "
                + key.type());
      }
    }
    return Datum.map(row.item())
        .andParts()
        .filter(value -> !isWellFormed(value))
        .findFirst()
        .map(
            value ->
                "holds " + Wording.quoted(value.text()) + " as a value of type " + value.type());
  }

  private static boolean isWellFormed(Datum value) {
    try {
      return switch (value.type()) {
        case "N" -> !ScalarType.DECIMAL.canonical(value.text()).isEmpty();
        case "B" -> Base64.getDecoder().decode(value.text()).length <= ItemSize.MAX_ITEM;
        case "BOOL" -> value.text().matches("true|false");
        default -> true;
      };
    } catch (IllegalArgumentException malformed) {
      return false;
    }
  }
}
