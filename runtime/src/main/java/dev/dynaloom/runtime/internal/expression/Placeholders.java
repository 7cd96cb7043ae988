package dev.dynaloom.runtime.internal.expression;

import dev.dynaloom.internal.rows.ItemMap;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

  /** Returns an expression that was rendered with these, as people would write it. */
  public String fillIn(String expression) {
    return Pattern.compile("(#n|:v)[0-9]+")
        .matcher(expression)
        .replaceAll(
            found -> {
              AttributeValue value = values.get(found.group());
              return Matcher.quoteReplacement(
                  value == null ? String.valueOf(names.get(found.group())) : show(value));
            });
  }

  private static String[] numbered(String prefix) {
    String[] aliases = new String[COMMON];
    for (int i = 0; i < COMMON; i++) {
      aliases[i] = prefix.concat(Integer.toString(i));
    }
    return aliases;
  }

  private static String show(AttributeValue value) {
    return switch (value.type()) {
      case S -> '"' + value.s() + '"';
      case N, BOOL, NUL -> String.valueOf(SdkForm.INSTANCE.text(value));
      default -> value.toString();
    };
  }
}
