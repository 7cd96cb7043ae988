package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Placeholders;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Writes a filter with its names and values in place of placeholders. */
final class ExprText {
  private static final Pattern PLACEHOLDER = Pattern.compile("#n[0-9]+|:v[0-9]+");

  private ExprText() {}

  /** For people. */
  static String of(Expr filter) {
    return write(filter, ExprText::display);
  }

  /** The same in every JVM, although the order of a set given to {@code in} is not. */
  static String canonical(Expr filter) {
    return write(sorted(filter), Comparisons::canonical);
  }

  private static String write(Expr filter, Function<AttributeValue, String> value) {
    Placeholders placeholders = new Placeholders();
    String text = filter.render(placeholders);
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

  private static Expr sorted(Expr filter) {
    if (filter instanceof Expr.In in) {
      Comparator<AttributeValue> order = Comparator.comparing(Comparisons::canonical);
      return new Expr.In(in.attribute(), in.values().stream().sorted(order).toList());
    }
    if (filter instanceof Expr.Junction junction) {
      return new Expr.Junction(
          junction.all(), junction.operands().stream().map(ExprText::sorted).toList());
    }
    return filter instanceof Expr.Not not ? new Expr.Not(sorted(not.operand())) : filter;
  }

  private static String display(AttributeValue value) {
    return switch (value.type()) {
      case S -> '"' + value.s() + '"';
      case N, B, BOOL, NUL -> String.valueOf(SdkForm.INSTANCE.text(value));
      default -> value.toString();
    };
  }
}
