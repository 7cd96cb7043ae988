package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.diagnostic.Spelling;
import dev.dynaloom.processor.internal.model.Part;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Reads one entry of a {@code by} or {@code sortBy}. */
final class PartParser {
  private static final Pattern CALL = Pattern.compile("(\\w+)\\s*\\((.*)\\)", Pattern.DOTALL);
  private static final Pattern LENGTH = Pattern.compile("(.*),\\s*([0-9]{1,9})", Pattern.DOTALL);

  private PartParser() {}

  /** The name of a field, and the functions around it from the innermost on. */
  record Parsed(String field, List<Part.Call> calls) {}

  /**
   * Parses the text.
   *
   * @throws Refusal with a sentence of advice that begins with a space, or with none
   */
  static Parsed parse(String text) throws Refusal {
    Deque<Part.Call> calls = new ArrayDeque<>();
    String rest = text.strip();
    while (!SourceVersion.isIdentifier(rest)) {
      Matcher call = CALL.matcher(rest);
      if (!call.matches()) {
        throw new Refusal(advice(rest));
      }
      Part.Function function = function(call.group(1));
      if (!calls.isEmpty()) {
        requireNestable(calls.getFirst().function(), function);
      }
      rest = call.group(2).strip();
      int length = 0;
      if (function == Part.Function.PREFIX) {
        Matcher sized = LENGTH.matcher(rest);
        length = sized.matches() ? Integer.parseInt(sized.group(2)) : 0;
        if (length == 0) {
          throw new Refusal(" A prefix needs a length of 1 or more, as in prefix(title, 64).");
        }
        rest = sized.group(1).strip();
      }
      calls.addFirst(new Part.Call(function, length));
    }
    return new Parsed(rest, List.copyOf(calls));
  }

  private static Part.Function function(String label) throws Refusal {
    for (Part.Function function : Part.Function.values()) {
      if (function.label.equals(label)) {
        return function;
      }
    }
    List<String> labels = Arrays.stream(Part.Function.values()).map(each -> each.label).toList();
    throw new Refusal(
        label.equals("asc")
            ? " The smallest comes first anyway: give the field alone."
            : Spelling.hint(label, labels));
  }

  private static void requireNestable(Part.Function outer, Part.Function inner) throws Refusal {
    if (outer.layer == inner.layer) {
      throw new Refusal(" Use either " + outer.label + " or " + inner.label + ", and only once.");
    }
    if (outer.layer.compareTo(inner.layer) < 0) {
      throw new Refusal(" Put " + inner.label + " outside " + outer.label + ".");
    }
  }

  private static String advice(String text) {
    if (text.contains(",")) {
      return " Give several parts as an array: {\"a\", \"b\"}.";
    }
    if (text.contains(".")) {
      return " A field of a nested type cannot be in a key: move it up to the entity.";
    }
    boolean direction =
        text.startsWith("-") || text.toLowerCase(Locale.ROOT).matches(".*\\s(asc|desc)\\w*");
    return direction
        ? " Write desc(field) to have the largest first, or turn a whole query round with descending()."
        : "";
  }
}
