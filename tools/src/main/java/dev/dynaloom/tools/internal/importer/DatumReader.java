package dev.dynaloom.tools.internal.importer;

import com.google.gson.JsonPrimitive;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads attribute values from JSON. */
enum DatumReader {
  /** DynamoDB's own form, in which every value is typed once. */
  TYPED,
  /** Real Workbench files give a value typed, typed twice over, or as plain JSON. */
  LENIENT;

  private static final Set<String> TYPES =
      Set.of("S", "N", "B", "BOOL", "NULL", "L", "M", "SS", "NS", "BS");
  private static final int MAX_DEPTH = 32;

  Map<String, Datum> item(JsonPlace object) {
    return entries(object, 0);
  }

  private Map<String, Datum> entries(JsonPlace object, int depth) {
    Map<String, Datum> item = new LinkedHashMap<>();
    object.names().forEach(name -> item.put(name, value(object.get(name), depth)));
    return item;
  }

  private Datum value(JsonPlace place, int depth) {
    if (depth > MAX_DEPTH) {
      throw place.refuse("is nested deeper than the " + MAX_DEPTH + " levels that DynamoDB allows");
    }
    String type = typeOf(place);
    if (type == null) {
      if (this == TYPED) {
        throw place.refuse("should be a typed value, such as {\"S\": \"text\"}");
      }
      return plain(place, depth);
    }
    JsonPlace content = place.get(type);
    if (this == LENIENT && type.equals(typeOf(content))) {
      return value(content, depth + 1);
    }
    if (content.isAbsent()) {
      return Datum.NULL;
    }
    return switch (type) {
      case "NULL" -> Datum.NULL;
      case "S", "N", "B", "BOOL" -> Datum.scalar(type, content.text());
      case "L" -> list(content, depth);
      case "M" ->
          Datum.map(
              this == TYPED || content.json().isJsonObject()
                  ? entries(content, depth + 1)
                  : Map.of());
      default -> set(type, content);
    };
  }

  private static @Nullable String typeOf(JsonPlace place) {
    boolean typed =
        place.json().isJsonObject()
            && place.names().size() == 1
            && TYPES.containsAll(place.names());
    return typed ? place.names().iterator().next() : null;
  }

  private Datum plain(JsonPlace place, int depth) {
    if (place.json() instanceof JsonPrimitive scalar) {
      return Datum.scalar(
          scalar.isNumber() ? "N" : scalar.isBoolean() ? "BOOL" : "S", scalar.getAsString());
    }
    if (place.isAbsent()) {
      return Datum.NULL;
    }
    return place.json().isJsonArray() ? list(place, depth) : Datum.map(entries(place, depth + 1));
  }

  private Datum list(JsonPlace place, int depth) {
    return Datum.collection(
        "L", place.elements().stream().map(each -> value(each, depth + 1)).toList());
  }

  /** DynamoDB has no empty set. */
  private static Datum set(String type, JsonPlace place) {
    List<Datum> members =
        place.elements().stream()
            .map(each -> Datum.scalar(type.substring(0, 1), each.text()))
            .distinct()
            .toList();
    return members.isEmpty() ? Datum.NULL : Datum.collection(type, members);
  }
}
