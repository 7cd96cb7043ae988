package dev.dynaloom.internal.key;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/**
 * The text of a {@link KeyTemplate}, in lock files and generated code.
 *
 * <pre>
 * {id:long}                    a field, in its natural encoding
 * {day(at):instant:sorted}     with a transform, and another encoding
 * {at:instant:raw:yyyy-MM-dd}  with a format, which runs to the closing brace
 * {shard(16):a:long,b:text}    a shard number and its inputs
 * </pre>
 *
 * A backslash makes the next character plain.
 */
final class TemplateText {
  private static final String LITERAL_SYNTAX = "{}";
  private static final String NAME_SYNTAX = "{}():,";

  private final String text;
  private int offset;

  private TemplateText(String text) {
    this.text = text;
  }

  static List<KeyPart> parse(String text) {
    TemplateText reader = new TemplateText(text);
    List<KeyPart> parts = new ArrayList<>();
    while (reader.offset < text.length()) {
      parts.add(new KeyPart.Literal(reader.until(LITERAL_SYNTAX)));
      if (reader.offset < text.length()) {
        reader.expect('{');
        parts.add(reader.placeholder());
        reader.expect('}');
      }
    }
    return parts;
  }

  static String write(List<KeyPart> parts) {
    StringBuilder text = new StringBuilder();
    for (KeyPart part : parts) {
      if (part instanceof KeyPart.Literal literal) {
        text.append(quote(literal.text(), LITERAL_SYNTAX));
      } else if (part instanceof KeyPart.Field field) {
        text.append('{').append(write(field)).append('}');
      } else if (part instanceof KeyPart.Shard shard) {
        StringJoiner inputs = new StringJoiner(",", "{shard(" + shard.count() + "):", "}");
        shard
            .inputs()
            .forEach(
                input ->
                    inputs.add(quote(input.attribute(), NAME_SYNTAX) + ":" + input.type().label()));
        text.append(inputs);
      }
    }
    return text.toString();
  }

  private static StringBuilder write(KeyPart.Field field) {
    StringBuilder text = new StringBuilder(quote(field.attribute(), NAME_SYNTAX));
    if (field.transform() != Transform.NONE) {
      text.insert(0, '(').insert(0, field.transform().label()).append(')');
    }
    text.append(':').append(field.type().label());
    if (field.encoding() != Encoding.NATURAL) {
      text.append(':').append(field.encoding().name().toLowerCase(Locale.ROOT));
    }
    return field.format() == null
        ? text
        : text.append(':').append(quote(field.format(), LITERAL_SYNTAX));
  }

  private static String quote(String plain, String syntax) {
    StringBuilder quoted = new StringBuilder();
    for (int i = 0; i < plain.length(); i++) {
      char c = plain.charAt(i);
      quoted.append(c == '\\' || syntax.indexOf(c) >= 0 ? "\\" : "").append(c);
    }
    return quoted.toString();
  }

  private KeyPart placeholder() {
    String name = until(NAME_SYNTAX);
    Transform transform = Transform.NONE;
    if (take('(')) {
      String argument = until(NAME_SYNTAX);
      expect(')');
      if (name.equals("shard")) {
        return shard(argument);
      }
      transform = constant(Transform.values(), name);
      name = argument;
    }
    ScalarType type = type();
    if (!transform.appliesTo(type)) {
      throw error(transform.label() + " does not apply to " + type.label());
    }
    Encoding encoding =
        take(':') ? constant(Encoding.values(), until(NAME_SYNTAX)) : Encoding.NATURAL;
    String format = encoding == Encoding.RAW && take(':') ? until(LITERAL_SYNTAX) : null;
    return new KeyPart.Field(name, type, encoding, transform, format);
  }

  private KeyPart shard(String count) {
    if (!count.matches("[1-9][0-9]{0,8}")) {
      throw error("the shard count is not a positive number");
    }
    expect(':');
    List<KeyPart.Field> inputs = new ArrayList<>();
    do {
      inputs.add(new KeyPart.Field(until(NAME_SYNTAX), type(), Encoding.NATURAL));
    } while (take(','));
    return new KeyPart.Shard(Integer.parseInt(count), inputs);
  }

  private ScalarType type() {
    expect(':');
    return constant(ScalarType.values(), until(NAME_SYNTAX));
  }

  private <E extends Enum<E>> E constant(E[] constants, String name) {
    for (E constant : constants) {
      if (constant.name().equalsIgnoreCase(name)) {
        return constant;
      }
    }
    throw error("\"" + name + "\" is unknown");
  }

  private String until(String stops) {
    StringBuilder read = new StringBuilder();
    while (offset < text.length() && stops.indexOf(text.charAt(offset)) < 0) {
      if (take('\\') && offset == text.length()) {
        throw error("nothing follows the backslash");
      }
      read.append(text.charAt(offset++));
    }
    // Interned, so that a search for an attribute finds the generated constant at once.
    return read.toString().intern();
  }

  private boolean take(char expected) {
    boolean found = offset < text.length() && text.charAt(offset) == expected;
    offset += found ? 1 : 0;
    return found;
  }

  private void expect(char expected) {
    if (!take(expected)) {
      throw error("expected '" + expected + "'");
    }
  }

  private KeyException error(String problem) {
    return new KeyException(
        "The key template \""
            + text
            + "\" is damaged at character "
            + (offset + 1)
            + ": "
            + problem);
  }
}
