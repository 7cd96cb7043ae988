package dev.dynaloom.processor.internal.prove;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.Modifiers;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Text;
import dev.dynaloom.processor.internal.model.TimeFormat;
import dk.brics.automaton.Automaton;
import dk.brics.automaton.RegExp;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;

/** The regular language of all the keys that a template can give. */
final class Languages {
  private static final String YEAR = "([0-9]{4}|[/~][0-9]{10})";
  private static final String MONTH = YEAR + "\\-(0[1-9]|1[0-2])";
  private static final String DAY = MONTH + "\\-(0[1-9]|[12][0-9]|3[01])";
  private static final String HOUR = "([01][0-9]|2[0-3])";
  private static final String TIME = HOUR + ":[0-5][0-9]:[0-5][0-9]\\.[0-9]{9}";
  private static final String HEX = "[0-9a-f]";

  private static final String ISO_DAY =
      "([0-9]{4}|[+\\-][0-9]{4,10})" + DAY.substring(YEAR.length());
  private static final String ISO_TIME = HOUR + ":[0-5][0-9](:[0-5][0-9](\\.([0-9]{3}){1,3})?)?";

  private final Map<Alphabet, Automaton> fields = new HashMap<>();
  private final boolean isoTimes;

  Languages() {
    this(false);
  }

  /** {@code isoTimes} says that a time in a hand-made key may be spelled as ISO 8601 has it. */
  Languages(boolean isoTimes) {
    this.isoTimes = isoTimes;
  }

  /** All that a field's language depends on. */
  private record Alphabet(
      KeyPart.Field form, char separator, String forbidden, List<String> constants) {}

  /** The keys, or with an open end all that begins with them. */
  Automaton of(PossibleKeys shape, Map<String, String> known) {
    List<Automaton> parts = new ArrayList<>();
    for (int i = 0; i < shape.length(); i++) {
      parts.add(part(shape, i, known));
    }
    if (shape.open()) {
      parts.add(Automaton.makeAnyString());
    }
    return Automaton.concatenate(parts);
  }

  /** One part; a field whose value is {@code known} by name has only that. */
  Automaton part(PossibleKeys shape, int position, Map<String, String> known) {
    KeyTemplate template = shape.template();
    KeyPart part = template.parts().get(position);
    if (part instanceof KeyPart.Literal literal) {
      return Automaton.makeString(literal.text());
    }
    if (part instanceof KeyPart.Shard shard) {
      return Automaton.makeInterval(0, shard.count() - 1, 0).intersection(regex("0|[1-9][0-9]*"));
    }
    KeyPart.Field field = (KeyPart.Field) part;
    Automaton all = field(shape, position);
    String value = known.get(field.name());
    return value == null
        ? all
        : Samples.encode(field, value, template.separator())
            .filter(all::run)
            .map(Automaton::makeString)
            .orElseGet(Automaton::makeEmpty);
  }

  /** A field's language. Fields of one form get the same instance. */
  Automaton field(PossibleKeys shape, int position) {
    KeyTemplate template = shape.template();
    KeyPart.Field field = (KeyPart.Field) template.parts().get(position);
    boolean raw = field.encoding() == Encoding.RAW;
    Alphabet alphabet =
        new Alphabet(
            field.withAttribute(""),
            template.separator(),
            raw ? template.forbiddenAt(position) : "",
            // Derived keys are sound for any text, so they stay so when an enum grows.
            raw ? shape.constantsOf(field) : List.of());
    return fields.computeIfAbsent(
        alphabet,
        key ->
            Automaton.minimize(
                isoTimes && field.isTimeAsStored()
                    ? build(key).union(regex(isoTime(field.type())))
                    : build(key)));
  }

  private static Automaton build(Alphabet alphabet) {
    KeyPart.Field field = alphabet.form();
    String format = field.format();
    if (format != null) {
      return field.type().isNumber() ? regex("[0-9]{" + format.length() + "}") : formatted(format);
    }
    if (field.modifiers().isOrdinal()) {
      return regex("[0-9]{" + Modifiers.POSITION_DIGITS + "}:").concatenate(text(alphabet));
    }
    return field.modifiers().descending() ? descending(alphabet) : ascending(alphabet);
  }

  private static Automaton descending(Alphabet alphabet) {
    Map<Character, Set<Character>> mirror = new HashMap<>();
    "/0123456789~".chars().forEach(c -> mirror.put((char) c, Set.of(Modifiers.mirrored((char) c))));
    return switch (alphabet.form().type()) {
      case BOOLEAN -> regex("0|1");
      case DECIMAL -> ascending(alphabet);
      default -> ascending(alphabet).subst(mirror);
    };
  }

  /** A fold or a prefix gives only some texts, so what holds of all holds of those. */
  private static Automaton ascending(Alphabet alphabet) {
    KeyPart.Field field = alphabet.form();
    return switch (field.type()) {
      case TEXT -> text(alphabet);
      case BOOLEAN -> regex("true|false");
      case INT, LONG, DECIMAL -> number(field, alphabet.separator());
      case UUID -> regex(HEX + "{8}(\\-" + HEX + "{4}){3}\\-" + HEX + "{12}");
      case BINARY -> regex("(" + HEX + "{2})*");
      default -> regex(time(field));
    };
  }

  private static Automaton text(Alphabet alphabet) {
    if (!alphabet.constants().isEmpty()) {
      return Automaton.union(alphabet.constants().stream().map(Automaton::makeString).toList());
    }
    if (alphabet.form().encoding() == Encoding.RAW) {
      return Automaton.makeAnyChar().minus(Automaton.makeCharSet(alphabet.forbidden())).repeat(1);
    }
    char escape = Text.escapeFor(alphabet.separator());
    List<Automaton> letters = new ArrayList<>();
    letters.add(Automaton.makeCharRange((char) (escape + 1), Character.MAX_VALUE));
    for (char c = 0; c <= escape; c++) {
      letters.add(Automaton.makeString(Text.escape(String.valueOf(c), alphabet.separator())));
    }
    return Automaton.minimize(Automaton.union(letters)).repeat();
  }

  private static Automaton number(KeyPart.Field field, char separator) {
    if (field.encoding() == Encoding.SORTED) {
      return regex(
          switch (field.type()) {
            case INT -> "/?[0-9]{10}";
            case LONG -> "/?[0-9]{19}";
            default -> "1|2[0-9]{4,41}|0[0-9]{4,41}~";
          });
    }
    UnaryOperator<String> sign =
        text ->
            '"' + (field.encoding() == Encoding.RAW ? text : Text.escape(text, separator)) + '"';
    String minus = "(" + sign.apply("-") + ")?";
    String whole = "0|" + minus + "[1-9][0-9]*";
    return regex(
        field.type() == ScalarType.DECIMAL
            ? whole + "|" + minus + "(0|[1-9][0-9]*)" + sign.apply(".") + "[0-9]*[1-9]"
            : whole);
  }

  private static String time(KeyPart.Field field) {
    return switch (field.transform()) {
      case YEAR -> YEAR;
      case QUARTER -> YEAR + "\\-Q[1-4]";
      case MONTH -> MONTH;
      case WEEK -> YEAR + "\\-W[0-5][0-9]";
      case DAY -> DAY;
      case HOUR -> DAY + "T" + HOUR;
      case MINUTE -> DAY + "T" + HOUR + ":[0-5][0-9]";
      default ->
          switch (field.type()) {
            case YEAR_MONTH -> MONTH;
            case DATE -> DAY;
            case TIME -> TIME;
            case DATE_TIME -> DAY + "T" + TIME;
            default -> DAY + "T" + TIME + "Z";
          };
    };
  }

  private static String isoTime(ScalarType type) {
    return switch (type) {
      case YEAR_MONTH -> "\\-?[0-9]{4,9}\\-[01][0-9]";
      case DATE -> ISO_DAY;
      case TIME -> ISO_TIME;
      case DATE_TIME -> ISO_DAY + "T" + ISO_TIME;
      default -> ISO_DAY + "T" + ISO_TIME + "Z";
    };
  }

  /** A formatted time, in the years 1 to 9999. Names and zones may be any word. */
  private static Automaton formatted(String format) {
    List<Automaton> pieces = new ArrayList<>();
    for (TimeFormat.Piece piece : TimeFormat.of(format).pieces()) {
      pieces.add(piece.fixed() ? Automaton.makeString(piece.text()) : regex(letters(piece.text())));
    }
    return Automaton.concatenate(pieces);
  }

  private static String letters(String run) {
    int count = run.length();
    String word = "[A-Za-z0-9:+ \\-]+";
    return switch (run.charAt(0)) {
      case 'y', 'u', 'Y' -> "[0-9]{" + count + "," + (count == 2 ? 2 : Math.max(4, count)) + "}";
      case 'M', 'L' -> count > 2 ? word : (count == 2 ? "(0[1-9]|1[0-2])" : "([1-9]|1[0-2])");
      case 'd' -> count == 2 ? "(0[1-9]|[12][0-9]|3[01])" : "([1-9]|[12][0-9]|3[01])";
      case 'H', 'h', 'k', 'K', 'm', 's', 'w' -> "[0-9]{" + count + ",2}";
      case 'D' -> "[0-9]{" + count + ",3}";
      case 'S' -> "[0-9]{" + count + "}";
      case 'n', 'N', 'A' -> "[0-9]{" + count + ",}";
      case 'X' -> "Z";
      default -> word;
    };
  }

  private static Automaton regex(String expression) {
    return new RegExp(expression, RegExp.NONE).toAutomaton();
  }
}
