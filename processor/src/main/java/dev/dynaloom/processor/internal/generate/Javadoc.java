package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.CodeBlock;
import dev.dynaloom.processor.internal.naming.JavaText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes Javadoc in which users' text stays text. */
final class Javadoc {
  private static final int WIDTH = 92;
  private static final Pattern PLAIN = Pattern.compile("(?:[^{}\\\\*@]|\\{[^{}\\\\*@]*+})*+");

  /** Words, where an inline tag is one word. */
  private static final Pattern WORD = Pattern.compile("(?:\\{@(?:[^{}]|\\{[^{}]*+})*+}|\\S)++");

  private Javadoc() {}

  /** Wraps paragraphs of HTML, and leaves out those that are empty. */
  static CodeBlock of(String... paragraphs) {
    List<String> wrapped = new ArrayList<>();
    for (String paragraph : paragraphs) {
      if (!paragraph.isEmpty()) {
        wrapped.add(
            wrap(wrapped.isEmpty() || paragraph.startsWith("@") ? paragraph : "<p>" + paragraph));
      }
    }
    return CodeBlock.of("$L\n", String.join("\n\n", wrapped));
  }

  /** Any text, in the font of code. */
  static String code(Object value) {
    String text = value.toString();
    if (text.codePoints().allMatch(JavaText::isPrintable) && PLAIN.matcher(text).matches()) {
      return "{@code " + text + "}";
    }
    StringBuilder html = new StringBuilder("<code>");
    text.codePoints()
        .map(c -> JavaText.isPrintable(c) ? c : ' ')
        .forEach(
            c ->
                html.append(
                    Character.isLetterOrDigit(c) || c == ' '
                        ? Character.toString(c)
                        : "&#" + c + ";"));
    return html.append("</code>").toString();
  }

  /** {@code a}, {@code a and b}, {@code a, b and c}, each in the font of code. */
  static String codes(List<?> values) {
    List<String> codes = values.stream().map(Javadoc::code).toList();
    int last = codes.size() - 1;
    return last < 1
        ? String.join("", codes)
        : String.join(", ", codes.subList(0, last)) + " and " + codes.get(last);
  }

  private static String wrap(String paragraph) {
    StringBuilder text = new StringBuilder();
    int lineStart = 0;
    for (Matcher word = WORD.matcher(paragraph); word.find(); ) {
      if (text.length() - lineStart + word.group().length() >= WIDTH && text.length() > lineStart) {
        lineStart = text.append('\n').length();
      } else if (!text.isEmpty()) {
        text.append(' ');
      }
      text.append(word.group());
    }
    return text.toString();
  }
}
