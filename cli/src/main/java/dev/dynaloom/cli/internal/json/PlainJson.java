package dev.dynaloom.cli.internal.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.dynaloom.internal.key.Numbers;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Any attribute value as ordinary JSON, and back without loss. What JSON lacks is an object with
 * one entry: {@code $bytes} in base 64, {@code $set}, and {@code $map} around a map that would pass
 * for one of the three.
 */
public final class PlainJson {
  private static final String BYTES = "$bytes";
  private static final String SET = "$set";
  private static final String MAP = "$map";
  private static final Set<String> TAGS = Set.of(BYTES, SET, MAP);

  /** Twice DynamoDB's 32 levels, for the tags, and some for what is around a value. */
  private static final int MAX_DEPTH = 72;

  private static final int LONG_DIGITS = 19;

  private static final Pattern COLUMN = Pattern.compile(" column (\\d+) path ");

  private PlainJson() {}

  public static JsonElement of(AttributeValue value) {
    return switch (value.type()) {
      case S -> new JsonPrimitive(value.s());
      case N -> new JsonPrimitive(number(new BigDecimal(value.n())));
      case BOOL -> new JsonPrimitive(value.bool());
      case B ->
          tagged(
              BYTES,
              new JsonPrimitive(Base64.getEncoder().encodeToString(value.b().asByteArrayUnsafe())));
      case L -> of(value.l());
      case SS, NS, BS -> tagged(SET, of(AttributeValues.elements(value)));
      case M -> of(value.m());
      default -> JsonNull.INSTANCE;
    };
  }

  public static JsonObject of(Map<String, AttributeValue> entries) {
    JsonObject object = new JsonObject();
    entries.forEach((name, value) -> object.add(name, of(value)));
    return isTagged(entries) ? tagged(MAP, object) : object;
  }

  /** The application may bring an older Gson, which refuses many zeros at the end of a number. */
  private static BigDecimal number(BigDecimal number) {
    return number.precision() - number.scale() > LONG_DIGITS ? number.stripTrailingZeros() : number;
  }

  private static JsonArray of(List<AttributeValue> elements) {
    JsonArray array = new JsonArray();
    elements.forEach(element -> array.add(of(element)));
    return array;
  }

  /** Reads strict JSON, and throws {@link IllegalArgumentException} with the place of a fault. */
  public static AttributeValue parse(String json) {
    JsonReader reader = new JsonReader(new StringReader(json));
    reader.setStrictness(Strictness.STRICT);
    try {
      AttributeValue value = read(reader, 0);
      if (reader.peek() != JsonToken.END_DOCUMENT) {
        throw new IOException("More follows");
      }
      return untagged(value, "");
    } catch (IOException e) {
      Matcher column = COLUMN.matcher(String.valueOf(e.getMessage()));
      throw new IllegalArgumentException(
          "it is not valid JSON" + (column.find() ? " near column " + column.group(1) : ""), e);
    }
  }

  /** The bytes that some base 64 stands for. */
  public static Optional<AttributeValue> bytes(String base64) {
    try {
      return Optional.of(
          AttributeValue.fromB(SdkBytes.fromByteArrayUnsafe(Base64.getDecoder().decode(base64))));
    } catch (IllegalArgumentException other) {
      return Optional.empty();
    }
  }

  private static AttributeValue read(JsonReader json, int depth) throws IOException {
    if (depth > MAX_DEPTH) {
      throw new IllegalArgumentException("it is nested deeper than DynamoDB allows");
    }
    return switch (json.peek()) {
      case STRING -> AttributeValues.string(json.nextString());
      case NUMBER -> AttributeValues.number(json.nextString());
      case BOOLEAN -> AttributeValues.bool(json.nextBoolean());
      case BEGIN_ARRAY -> readList(json, depth);
      case BEGIN_OBJECT -> readMap(json, depth);
      default -> {
        json.nextNull();
        yield AttributeValue.fromNul(true);
      }
    };
  }

  private static AttributeValue readList(JsonReader json, int depth) throws IOException {
    List<AttributeValue> elements = new ArrayList<>();
    json.beginArray();
    while (json.hasNext()) {
      elements.add(read(json, depth + 1));
    }
    json.endArray();
    return AttributeValues.list(elements);
  }

  private static AttributeValue readMap(JsonReader json, int depth) throws IOException {
    Map<String, AttributeValue> entries = new LinkedHashMap<>();
    json.beginObject();
    while (json.hasNext()) {
      if (entries.put(json.nextName(), read(json, depth + 1)) != null) {
        throw new IllegalArgumentException(
            json.getPreviousPath().substring("$.".length()) + ": it is given twice");
      }
    }
    json.endObject();
    return AttributeValues.map(entries);
  }

  private static AttributeValue untagged(AttributeValue value, String path) {
    if (value.hasL()) {
      return AttributeValues.list(
          IntStream.range(0, value.l().size())
              .mapToObj(i -> untagged(value.l().get(i), path + "[" + i + "]"))
              .toList());
    }
    if (value.n() != null) {
      requireStorable(value.n(), path);
    }
    if (!value.hasM()) {
      return value;
    }
    if (!isTagged(value.m())) {
      return untaggedEntries(value, path);
    }
    String tag = value.m().keySet().iterator().next();
    AttributeValue inside = Objects.requireNonNull(value.m().get(tag));
    return switch (tag) {
      case BYTES ->
          Optional.ofNullable(inside.s())
              .flatMap(PlainJson::bytes)
              .orElseThrow(() -> misuse(path, BYTES, "a string in base 64"));
      case SET -> set(untagged(inside, path).l(), path);
      default -> {
        if (!inside.hasM()) {
          throw misuse(path, MAP, "an object");
        }
        yield untaggedEntries(inside, path);
      }
    };
  }

  private static void requireStorable(String number, String path) {
    try {
      Numbers.storable(new BigDecimal(number));
    } catch (IllegalArgumentException | ArithmeticException e) {
      throw new IllegalArgumentException(path + ": " + e.getMessage(), e);
    }
  }

  private static AttributeValue untaggedEntries(AttributeValue map, String path) {
    Map<String, AttributeValue> entries = new LinkedHashMap<>();
    map.m()
        .forEach(
            (name, entry) ->
                entries.put(name, untagged(entry, path.isEmpty() ? name : path + "." + name)));
    return AttributeValues.map(entries);
  }

  private static AttributeValue set(List<AttributeValue> members, String path) {
    Set<AttributeValue.Type> types =
        members.stream().map(AttributeValue::type).collect(Collectors.toSet());
    if (types.size() != 1
        || !Set.of(AttributeValue.Type.S, AttributeValue.Type.N, AttributeValue.Type.B)
            .containsAll(types)) {
      throw misuse(path, SET, "one or more strings, numbers or bytes, all of one kind");
    }
    if (members.stream().map(Comparisons::canonical).distinct().count() < members.size()) {
      throw misuse(path, SET, "each member once");
    }
    return Objects.requireNonNull(AttributeValues.setOf(members));
  }

  private static IllegalArgumentException misuse(String path, String tag, String expected) {
    return new IllegalArgumentException(path + ": " + tag + " takes " + expected);
  }

  private static boolean isTagged(Map<String, AttributeValue> entries) {
    return entries.size() == 1 && TAGS.containsAll(entries.keySet());
  }

  private static JsonObject tagged(String tag, JsonElement inside) {
    JsonObject object = new JsonObject();
    object.add(tag, inside);
    return object;
  }
}
