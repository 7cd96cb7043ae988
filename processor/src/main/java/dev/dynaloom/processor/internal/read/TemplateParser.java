package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.Scalar;
import dev.dynaloom.processor.internal.model.Template;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** Parses a hand-made key template, such as {@code o#{orderId}#{line:000}}. */
final class TemplateParser {
  /** DynamoDB's numbers have no more digits than this. */
  private static final int WIDEST = 38;

  private static final int LONGEST_PATTERN = 100;

  private static final ZonedDateTime SAMPLE =
      ZonedDateTime.of(2001, 2, 3, 4, 5, 6, 7, ZoneOffset.UTC);

  private static final Pattern NAME = Pattern.compile("\\{([^:{}]+)");

  private TemplateParser() {}

  /** Parses {@code text}. A name that {@code fields} cannot find is taken as reported. */
  static List<Template.Segment> parse(String text, Function<String, Optional<Field>> fields)
      throws Refusal {
    if (text.isEmpty()) {
      throw new Refusal("a key cannot be empty.");
    }
    if (!StandardCharsets.UTF_8.newEncoder().canEncode(text)) {
      throw new Refusal("it holds half of a surrogate pair, which cannot be stored.");
    }
    List<Template.Segment> segments = new ArrayList<>();
    StringBuilder literal = new StringBuilder();
    int at = 0;
    while (at < text.length()) {
      char c = text.charAt(at);
      if (text.startsWith("{{", at) || text.startsWith("}}", at)) {
        literal.append(c);
        at += 2;
      } else if (c == '}') {
        throw new Refusal(
            "the '}' at position "
                + (at + 1)
                + " closes nothing. Write '}}' for the character itself.");
      } else if (c == '{') {
        int end = text.indexOf('}', at);
        if (end < 0) {
          throw new Refusal(
              "the '{' at position "
                  + (at + 1)
                  + " is never closed. Write '{{' for the character itself.");
        }
        flush(literal, segments);
        segments.add(placeholder(text.substring(at + 1, end), fields));
        at = end + 1;
      } else {
        literal.append(c);
        at++;
      }
    }
    flush(literal, segments);
    return segments;
  }

  /** The names in a template's placeholders, whether or not it is sound. */
  static List<String> names(String text) {
    return NAME.matcher(text.replace("{{", ""))
        .results()
        .map(found -> found.group(1).strip())
        .toList();
  }

  private static void flush(StringBuilder literal, List<Template.Segment> segments) {
    if (literal.length() > 0) {
      segments.add(new Template.Literal(literal.toString()));
      literal.setLength(0);
    }
  }

  private static Template.Placeholder placeholder(
      String text, Function<String, Optional<Field>> fields) throws Refusal {
    int colon = text.indexOf(':');
    String name = (colon < 0 ? text : text.substring(0, colon)).strip();
    if (!SourceVersion.isIdentifier(name)) {
      throw new Refusal("'{" + text + "}' does not name a field. Write {field} or {field:format}.");
    }
    Field field = fields.apply(name).orElseThrow(Refusal::alreadyReported);
    if (colon < 0) {
      return new Template.Placeholder(field, 0, null);
    }
    String format = text.substring(colon + 1);
    if (field.type().storesScalar(Scalar::isWholeNumber)) {
      if (!format.matches("0{1," + WIDEST + "}")) {
        throw new Refusal(
            "the format of a whole number is one zero for each digit, up to "
                + WIDEST
                + ", such as {"
                + name
                + ":0000}.");
      }
      return new Template.Placeholder(field, format.length(), null);
    }
    checkTimePattern(field, format);
    return new Template.Placeholder(field, 0, format);
  }

  private static void checkTimePattern(Field field, String pattern) throws Refusal {
    TemporalAccessor sample =
        field.type().stored() instanceof FieldType.ScalarOf type ? sample(type.scalar()) : null;
    if (sample == null) {
      throw new Refusal(
          "'"
              + field
              + "' is "
              + field.type().javaType()
              + ", but only whole numbers, Instant, YearMonth and the local dates and times take a format.");
    }
    // The JDK's formatter recurses into optional sections.
    if (pattern.length() > LONGEST_PATTERN) {
      throw new Refusal("a time pattern can have at most " + LONGEST_PATTERN + " characters.");
    }
    try {
      if (DateTimeFormatter.ofPattern(pattern, Locale.ROOT).format(sample).isEmpty()) {
        throw new Refusal("the format of '" + field + "' is empty.");
      }
    } catch (IllegalArgumentException | DateTimeException wrong) {
      throw new Refusal(
          "'"
              + pattern
              + "' is not a time pattern for "
              + field.type().stored().javaType()
              + " ("
              + wrong.getMessage()
              + ").");
    }
  }

  private static @Nullable TemporalAccessor sample(Scalar scalar) {
    return switch (scalar) {
      case INSTANT -> SAMPLE;
      case LOCAL_DATE_TIME -> SAMPLE.toLocalDateTime();
      case LOCAL_DATE -> SAMPLE.toLocalDate();
      case LOCAL_TIME -> SAMPLE.toLocalTime();
      case YEAR_MONTH -> YearMonth.from(SAMPLE);
      default -> null;
    };
  }
}
