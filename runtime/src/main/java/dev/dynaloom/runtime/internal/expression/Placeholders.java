package dev.dynaloom.runtime.internal.expression;

import dev.dynaloom.internal.rows.ItemMap;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The names and values of one request. Users' text never enters an expression itself. */
public final class Placeholders {
  /** Most requests need no more placeholders than this, so theirs are made once. */
  private static final int COMMON = 32;

  private static final String[] NAMES = numbered("#n");
  private static final String[] VALUES = numbered(":v");

  private final Map<String, String> aliases = new HashMap<>();
  private final ItemMap<String> names = new ItemMap<>(COMMON);
  private final ItemMap<AttributeValue> values = new ItemMap<>(COMMON);

  public String name(String attribute) {
    String alias = aliases.get(attribute);
    if (alias == null) {
      alias = names.size() < COMMON ? NAMES[names.size()] : "#n" + names.size();
      aliases.put(attribute, alias);
      names.add(alias, attribute);
    }
    return alias;
  }

  public String value(AttributeValue value) {
    String alias = values.size() < COMMON ? VALUES[values.size()] : ":v" + values.size();
    values.add(alias, value);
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

  private static String[] numbered(String prefix) {
    String[] aliases = new String[COMMON];
    for (int i = 0; i < COMMON; i++) {
      aliases[i] = prefix.concat(Integer.toString(i));
    }
    return aliases;
  }
}
