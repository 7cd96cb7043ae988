package dev.dynaloom.runtime.internal.expression;

import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Writes a condition with its names and values in place of placeholders. */
public final class ExprText {
  private static final Pattern PLACEHOLDER = Pattern.compile("#n[0-9]+|:v[0-9]+");

  private ExprText() {}

  /** For people. */
  public static String of(Expr condition) {
    return write(condition, ExprText::display);
  }

  /** The same in every JVM, although the order of a set given to {@code in} is not. */
  public static String canonical(Expr condition) {
    return write(condition.sorted(), Comparisons::canonical);
  }

  private static String write(Expr condition, Function<AttributeValue, String> value) {
    Placeholders placeholders = new Placeholders();
    String text = condition.render(placeholders);
    Map<String, String> words = new HashMap<>(Objects.requireNonNull(placeholders.names()));
    Map<String, AttributeValue> values = placeholders.values();
    if (values != null) {
      values.forEach((alias, stored) -> words.put(alias, value.apply(stored)));
    }
    return PLACEHOLDER
        .matcher(text)
        .replaceAll(
            alias -> Matcher.quoteReplacement(Objects.requireNonNull(words.get(alias.group()))));
  }

  private static String display(AttributeValue value) {
    return switch (value.type()) {
      case S -> '"' + value.s() + '"';
      case N, B, BOOL, NUL -> String.valueOf(SdkForm.INSTANCE.text(value));
      default -> value.toString();
    };
  }
}
