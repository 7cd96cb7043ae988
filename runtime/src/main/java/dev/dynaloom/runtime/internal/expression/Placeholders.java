package dev.dynaloom.runtime.internal.expression;

import dev.dynaloom.runtime.internal.attribute.SdkForm;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The names and values of one request. Users' text never enters an expression itself. */
public final class Placeholders {
  private static final Pattern PLACEHOLDER = Pattern.compile("(#n|:v)[0-9]+");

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

  /** Returns an expression that was rendered with these, as people would write it. */
  public String fillIn(String expression) {
    return PLACEHOLDER
        .matcher(expression)
        .replaceAll(
            found -> {
              AttributeValue value = values.get(found.group());
              return Matcher.quoteReplacement(
                  value == null ? String.valueOf(names.get(found.group())) : show(value));
            });
  }

  private static String show(AttributeValue value) {
    return switch (value.type()) {
      case S -> '"' + value.s() + '"';
      case N, BOOL, NUL -> String.valueOf(SdkForm.INSTANCE.text(value));
      default -> value.toString();
    };
  }
}
