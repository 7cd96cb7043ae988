package dev.dynaloom.tools.internal.importer;

import com.google.gson.JsonPrimitive;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.tools.internal.value.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads attribute values, which real files give typed, typed twice over, or as plain JSON. */
final class WorkbenchValues {
  private static final Set<String> TYPES =
      Set.of("S", "N", "B", "BOOL", "NULL", "L", "M", "SS", "NS", "BS");

  private WorkbenchValues() {}

  static Map<String, Value> item(JsonPlace object) {
    Map<String, Value> item = new LinkedHashMap<>();
    object.names().forEach(name -> item.compute(name, (key, none) -> value(object.get(key))));
    return item;
  }

  /**
   * Returns null for DynamoDB's NULL. Only the type of a binary matters, so its bytes are dropped.
   */
  private static @Nullable Value value(JsonPlace place) {
    String type = typeOf(place);
    if (type == null) {
      return plain(place);
    }
    JsonPlace content = place.get(type);
    if (type.equals(typeOf(content))) {
      return value(content);
    }
    if (content.isAbsent() || type.equals("NULL")) {
      return null;
    }
    return switch (type) {
      case "S", "N", "BOOL" -> new Value.Simple(AttributeType.valueOf(type), content.text());
      case "B" -> new Value.Simple(AttributeType.B, "");
      case "L" -> list(content);
      case "M" -> content.json().isJsonObject() ? plain(content) : new Value.MapOf(Map.of());
      default -> set(AttributeType.valueOf(type.substring(0, 1)), content);
    };
  }

  private static @Nullable String typeOf(JsonPlace place) {
    boolean typed =
        place.json().isJsonObject()
            && place.names().size() == 1
            && TYPES.containsAll(place.names());
    return typed ? place.names().iterator().next() : null;
  }

  private static @Nullable Value plain(JsonPlace place) {
    if (place.json() instanceof JsonPrimitive scalar) {
      AttributeType type =
          scalar.isNumber()
              ? AttributeType.N
              : scalar.isBoolean() ? AttributeType.BOOL : AttributeType.S;
      return new Value.Simple(type, scalar.getAsString());
    }
    if (place.isAbsent()) {
      return null;
    }
    return place.json().isJsonArray() ? list(place) : new Value.MapOf(item(place));
  }

  private static Value list(JsonPlace place) {
    return new Value.ListOf(
        place.elements().stream().map(WorkbenchValues::value).filter(Objects::nonNull).toList());
  }

  private static @Nullable Value set(AttributeType type, JsonPlace place) {
    List<Value.Simple> members =
        place.elements().stream().map(each -> new Value.Simple(type, each.text())).toList();
    return members.isEmpty() ? null : new Value.SetOf(members);
  }
}
