package dev.dynaloom.runtime.internal.expression;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The names and values of one request. Users' text never enters an expression itself. */
public final class Placeholders {
  private final Map<String, String> aliases = new HashMap<>();
  private final Map<String, String> names = new LinkedHashMap<>();
  private final Map<String, AttributeValue> values = new LinkedHashMap<>();

  public String name(String attribute) {
    String alias = aliases.get(attribute);
    if (alias == null) {
      alias = "#n" + aliases.size();
      aliases.put(attribute, alias);
      names.put(alias, attribute);
    }
    return alias;
  }

  public String value(AttributeValue value) {
    String alias = ":v" + values.size();
    values.put(alias, value);
    return alias;
  }

  /** Null if there are none, since DynamoDB refuses an empty map. */
  public @Nullable Map<String, String> names() {
    return names.isEmpty() ? null : names;
  }

  /** Null if there are none, since DynamoDB refuses an empty map. */
  public @Nullable Map<String, AttributeValue> values() {
    return values.isEmpty() ? null : values;
  }
}
