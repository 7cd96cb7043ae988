package dev.dynaloom.internal.key;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;

/**
 * The text of a {@link KeyTemplate}, in lock files and generated code.
 *
 * <pre>
 * {id:long}                    a field, in its natural encoding
 * {day(at):instant:sorted}     with a transform, and another encoding
 * {at:instant:raw:yyyy-MM-dd}  with a format, which runs to the closing brace
 * {desc(at):instant:sorted}    with modifiers, which lie outside a transform
 * {ordinal(p):text:sorted:A,B} with the order of an enum's constants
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
    StringBuilder text =
        new StringBuilder(field.withAttribute(quote(field.attribute(), NAME_SYNTAX)).source());
    if (field.transform() != Transform.NONE) {
      text.insert(0, '(').insert(0, field.transform().label()).append(')');
    }
    text = new StringBuilder(field.modifiers().around(text.toString()));
    text.append(':').append(field.type().label());
    if (field.encoding() != Encoding.NATURAL || field.modifiers().isOrdinal()) {
      text.append(':').append(field.encoding().name().toLowerCase(Locale.ROOT));
    }
    if (field.modifiers().isOrdinal()) {
      StringJoiner order = new StringJoiner(",", ":", "");
      field.modifiers().order().forEach(constant -> order.add(quote(constant, NAME_SYNTAX)));
      text.append(order);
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
    if (takeCall("shard")) {
      String count = until(NAME_SYNTAX);
      expect(')');
      return shard(positive(count, "the shard count"));
    }
    boolean descending = takeCall("desc");
    boolean cut = takeCall("prefix");
    boolean ordinal = takeCall("ordinal");
    boolean each = takeCall("each");
    String name = until(NAME_SYNTAX);
    Transform transform = Transform.NONE;
    if (!each && take('(')) {
      transform = constant(Transform.values(), Transform::label, name);
      each = takeCall("each");
      name = until(NAME_SYNTAX);
      expect(')');
    }
    close(each);
    close(ordinal);
    int prefix = 0;
    if (cut) {
      expect(',');
      prefix = positive(until(NAME_SYNTAX).strip(), "the length of the prefix");
    }
    close(cut);
    close(descending);
    ScalarType type = type();
    if (!transform.appliesTo(type)) {
      throw error(transform.label() + " does not apply to " + type.label());
    }
    Encoding encoding =
        take(':')
            ? constant(Encoding.values(), Encoding::name, until(NAME_SYNTAX))
            : Encoding.NATURAL;
    Modifiers modifiers = new Modifiers(ordinal ? order() : List.of(), prefix, descending, each);
    if (!modifiers.isNone() && (encoding == Encoding.RAW || !modifiers.appliesTo(type))) {
      throw error(modifiers.around(name) + " does not apply to this " + type.label());
    }
    String format = encoding == Encoding.RAW && take(':') ? until(LITERAL_SYNTAX) : null;
    return new KeyPart.Field(name, type, encoding, transform, format, modifiers);
  }

  private List<String> order() {
    expect(':');
    List<String> constants = new ArrayList<>();
    do {
      String constant = until(NAME_SYNTAX);
      if (constant.isEmpty() || constants.contains(constant)) {
        throw error("a constant is empty or repeated");
      }
      constants.add(constant);
    } while (take(','));
    return constants;
  }

  private int positive(String number, String what) {
    if (!number.matches("[1-9][0-9]{0,8}")) {
      throw error(what + " is not a positive number");
    }
    return Integer.parseInt(number);
  }

  private boolean takeCall(String function) {
    boolean found = text.startsWith(function + "(", offset);
    offset += found ? function.length() + 1 : 0;
    return found;
  }

  private void close(boolean opened) {
    if (opened) {
      expect(')');
    }
  }

  private KeyPart shard(int count) {

    expect(':');
    List<KeyPart.Field> inputs = new ArrayList<>();
    do {
      inputs.add(new KeyPart.Field(until(NAME_SYNTAX), type(), Encoding.NATURAL));
    } while (take(','));
    return new KeyPart.Shard(count, inputs);
  }

  private ScalarType type() {
    expect(':');
    return constant(ScalarType.values(), ScalarType::label, until(NAME_SYNTAX));
  }

  private <E> E constant(E[] constants, Function<E, String> label, String name) {
    for (E constant : constants) {
      if (label.apply(constant).equalsIgnoreCase(name)) {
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
