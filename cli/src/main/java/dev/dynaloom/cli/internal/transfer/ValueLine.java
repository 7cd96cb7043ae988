package dev.dynaloom.cli.internal.transfer;

import com.google.gson.JsonObject;
import dev.dynaloom.cli.internal.app.ModelNames;
import dev.dynaloom.cli.internal.app.ValueType;
import dev.dynaloom.cli.internal.json.PlainJson;
import dev.dynaloom.processor.internal.diagnostic.Spelling;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * One line of a dump.
 *
 * @param withNext whether it is stored in one step with the next line, as values that refer to each
 *     other must be
 */
public record ValueLine(ValueType type, Map<String, AttributeValue> attributes, boolean withNext) {
  private static final String TYPE = "type";
  private static final String VALUE = "value";
  private static final String WITH_NEXT = "withNext";
  private static final List<String> NAMES = List.of(TYPE, VALUE, WITH_NEXT);
  private static final String SHAPE =
      "Each line must be one whole object, such as {\"type\":\"Order\",\"value\":{\"id\":1}}";

  /**
   * Checks the line's shape and names, and not yet its fields' contents. Throws {@link
   * IllegalArgumentException}.
   */
  static ValueLine parse(ModelNames names, String text) {
    if (!text.stripLeading().startsWith("{") || text.strip().equals("{")) {
      throw new IllegalArgumentException(SHAPE);
    }
    Map<String, AttributeValue> line = PlainJson.parse(text).m();
    AttributeValue type = line.get(TYPE);
    AttributeValue value = line.get(VALUE);
    AttributeValue withNext = line.getOrDefault(WITH_NEXT, AttributeValues.bool(false));
    if (type == null || type.s() == null || value == null || !value.hasM()) {
      throw new IllegalArgumentException(SHAPE);
    }
    for (String name : line.keySet()) {
      if (!NAMES.contains(name)) {
        throw new IllegalArgumentException(
            name + ": a line has no such entry." + Spelling.hint(name, NAMES));
      }
    }
    if (withNext.bool() == null) {
      throw new IllegalArgumentException(WITH_NEXT + ": expected true or false");
    }
    ValueType named = names.type(type.s());
    return new ValueLine(named, named.byAttribute(value.m()), withNext.bool());
  }

  public JsonObject json() {
    JsonObject line = new JsonObject();
    line.addProperty(TYPE, type.name());
    line.add(VALUE, type.json(attributes));
    return line;
  }

  /** Marks a line that {@link #json} has written. */
  static String joinedToNext(String text) {
    return text.substring(0, text.length() - 1) + ",\"" + WITH_NEXT + "\":true}";
  }
}
