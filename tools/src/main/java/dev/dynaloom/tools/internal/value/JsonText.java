package dev.dynaloom.tools.internal.value;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonNull;
import java.util.Base64;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes JSON, and items in DynamoDB's typed form of it. */
public final class JsonText {
  private static final Gson GSON =
      new GsonBuilder().setPrettyPrinting().serializeNulls().disableHtmlEscaping().create();

  private JsonText() {}

  /** Writes maps, lists, records and scalars, with a final line break. */
  public static String write(Object tree) {
    return GSON.toJson(tree) + "\n";
  }

  /** The same without white space. */
  public static String compact(Object tree) {
    return GSON.toJsonTree(tree).toString();
  }

  /** A map that keeps its order, from alternating names and values. Nulls are left out. */
  public static Map<String, Object> object(@Nullable Object... namesAndValues) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      Object value = namesAndValues[i + 1];
      if (value != null) {
        object.put(String.valueOf(namesAndValues[i]), value);
      }
    }
    return object;
  }

  /** For a field of an {@link #object} that is written even when it is null. */
  public static Object orNull(@Nullable Object value) {
    return value == null ? JsonNull.INSTANCE : value;
  }

  public static Map<String, Object> item(Map<String, Value> item) {
    Map<String, Object> typed = new LinkedHashMap<>();
    item.forEach((name, value) -> typed.put(name, Map.of(typeOf(value), content(value))));
    return typed;
  }

  /** DynamoDB's name for the value's type: S, N, L, SS and so on. */
  public static String typeOf(Value value) {
    if (value instanceof Value.Simple simple) {
      return simple.type().name();
    }
    if (value instanceof Value.SetOf set) {
      return set.members().get(0).type().name() + "S";
    }
    return value instanceof Value.ListOf ? "L" : "M";
  }

  private static Object content(Value value) {
    if (value instanceof Value.Simple simple) {
      return switch (simple.type()) {
        case S, N -> simple.text();
        case B -> Base64.getEncoder().encodeToString(HexFormat.of().parseHex(simple.text()));
        case BOOL -> Boolean.valueOf(simple.text());
      };
    }
    if (value instanceof Value.SetOf set) {
      return set.members().stream().map(JsonText::content).toList();
    }
    if (value instanceof Value.ListOf list) {
      return list.elements().stream().map(each -> Map.of(typeOf(each), content(each))).toList();
    }
    return item(((Value.MapOf) value).entries());
  }
}
