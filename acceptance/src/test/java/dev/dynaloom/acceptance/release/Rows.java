// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The captured rows, as DynamoDB JSON with a row on each line. */
final class Rows {
  static final Path FOLDER = Path.of("src/test/resources/release/0.1.0");

  private Rows() {}

  static List<Map<String, AttributeValue>> captured(String name) throws IOException {
    return Files.readAllLines(FOLDER.resolve(name + ".jsonl")).stream()
        .map(line -> item(JsonParser.parseString(line).getAsJsonObject()))
        .toList();
  }

  static Map<String, String> cursors(String name) throws IOException {
    return Files.readAllLines(FOLDER.resolve(name + ".properties")).stream()
        .map(line -> line.split("=", 2))
        .collect(Collectors.toMap(entry -> entry[0], entry -> entry[1]));
  }

  /** Leaves in the table the captured rows alone, without those that creating it wrote. */
  static void restore(Sandbox sandbox, String name) throws IOException {
    deleteAll(sandbox);
    captured(name).forEach(row -> put(sandbox, row));
  }

  static void put(Sandbox sandbox, Map<String, AttributeValue> row) {
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(row));
  }

  static void deleteAll(Sandbox sandbox) {
    List<String> keyNames =
        sandbox
            .rawClient()
            .describeTable(table -> table.tableName(sandbox.name()))
            .table()
            .keySchema()
            .stream()
            .map(key -> key.attributeName())
            .toList();
    for (Map<String, AttributeValue> row : sandbox.rows()) {
      Map<String, AttributeValue> key = new HashMap<>(row);
      key.keySet().retainAll(keyNames);
      sandbox.rawClient().deleteItem(delete -> delete.tableName(sandbox.name()).key(key));
    }
  }

  /** With attributes and the members of sets in order, so that equal rows give equal lines. */
  static String line(Map<String, AttributeValue> row) {
    return json(row).toString();
  }

  private static JsonObject json(Map<String, AttributeValue> item) {
    JsonObject json = new JsonObject();
    new TreeMap<>(item).forEach((name, value) -> json.add(name, json(value)));
    return json;
  }

  private static JsonObject json(AttributeValue value) {
    JsonObject json = new JsonObject();
    json.add(
        value.type().name(),
        switch (value.type()) {
          case S -> new JsonPrimitive(value.s());
          case N -> new JsonPrimitive(value.n());
          case B -> new JsonPrimitive(base64(value.b()));
          case BOOL -> new JsonPrimitive(value.bool());
          case SS -> set(value.ss().stream());
          case NS -> set(value.ns().stream());
          case BS -> set(value.bs().stream().map(Rows::base64));
          case L -> array(value.l().stream().map(Rows::json));
          case M -> json(value.m());
          default -> throw new IllegalArgumentException("No release stores " + value);
        });
    return json;
  }

  private static JsonArray set(Stream<String> members) {
    return array(members.sorted().map(JsonPrimitive::new));
  }

  private static JsonArray array(Stream<? extends JsonElement> elements) {
    JsonArray array = new JsonArray();
    elements.forEachOrdered(array::add);
    return array;
  }

  private static Map<String, AttributeValue> item(JsonObject json) {
    Map<String, AttributeValue> item = new HashMap<>();
    json.asMap().forEach((name, value) -> item.put(name, value(value)));
    return item;
  }

  private static AttributeValue value(JsonElement typed) {
    String type = typed.getAsJsonObject().keySet().iterator().next();
    JsonElement json = typed.getAsJsonObject().get(type);
    return switch (type) {
      case "S" -> AttributeValue.fromS(json.getAsString());
      case "N" -> AttributeValue.fromN(json.getAsString());
      case "B" -> AttributeValue.fromB(bytes(json));
      case "BOOL" -> AttributeValue.fromBool(json.getAsBoolean());
      case "SS" -> AttributeValue.fromSs(each(json, JsonElement::getAsString));
      case "NS" -> AttributeValue.fromNs(each(json, JsonElement::getAsString));
      case "BS" -> AttributeValue.fromBs(each(json, Rows::bytes));
      case "L" -> AttributeValue.fromL(each(json, Rows::value));
      case "M" -> AttributeValue.fromM(item(json.getAsJsonObject()));
      default -> throw new IllegalArgumentException("No release stores " + typed);
    };
  }

  private static <T> List<T> each(JsonElement array, Function<JsonElement, T> read) {
    return array.getAsJsonArray().asList().stream().map(read).toList();
  }

  private static String base64(SdkBytes bytes) {
    return Base64.getEncoder().encodeToString(bytes.asByteArray());
  }

  private static SdkBytes bytes(JsonElement base64) {
    return SdkBytes.fromByteArray(Base64.getDecoder().decode(base64.getAsString()));
  }
}
