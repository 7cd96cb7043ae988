package dev.dynaloom.processor.internal.plan.draft;

import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.processor.internal.plan.LayoutNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a condition back from the text that a lock holds, for keys that no pattern declares. */
final class LockedWhen {
  private static final Pattern CONSTANT = Pattern.compile("'(?:[^']++|'')*+'|[^ )]+");

  /** The longest name first, as one may begin another. */
  private final SortedMap<String, ScalarType> types =
      new TreeMap<>(LayoutNames.NUMBERED.reversed());

  private final String text;
  private int at;

  private LockedWhen(String text, Map<String, ScalarType> types) {
    this.text = text;
    this.types.putAll(types);
  }

  /**
   * Returns nothing if the condition reads an attribute that is gone, or has another type now.
   *
   * @param types those of the attributes that a value has
   */
  static Optional<When> parse(String text, Map<String, ScalarType> types) {
    When when =
        text.equals(When.ALWAYS.toString()) ? When.ALWAYS : new LockedWhen(text, types).joined();
    return Optional.ofNullable(when).filter(read -> read.toString().equals(text));
  }

  private @Nullable When joined() {
    List<When> operands = new ArrayList<>();
    boolean any = false;
    for (When operand = operand(); operand != null; operand = operand()) {
      operands.add(operand);
      if (skip(" or ")) {
        any = true;
      } else if (!skip(" and ")) {
        return operands.size() == 1
            ? operand
            : any ? new When.Any(operands) : new When.All(operands);
      }
    }
    return null;
  }

  private @Nullable When operand() {
    for (Map.Entry<String, ScalarType> attribute : types.entrySet()) {
      if (skip(attribute.getKey() + " is present")) {
        return new When.Present(attribute.getKey());
      }
      for (When.Operator operator : When.Operator.values()) {
        if (skip(attribute.getKey() + " " + operator.symbol() + " ")) {
          return comparison(attribute.getKey(), attribute.getValue(), operator);
        }
      }
    }
    boolean negated = skip("not ");
    When inner = skip("(") ? joined() : null;
    if (inner == null || !skip(")")) {
      return null;
    }
    return negated ? new When.Not(inner) : inner;
  }

  private @Nullable When comparison(String attribute, ScalarType type, When.Operator operator) {
    Matcher constant = CONSTANT.matcher(text).region(at, text.length());
    if (!constant.lookingAt()) {
      return null;
    }
    at = constant.end();
    String value = constant.group().replaceFirst("(?s)^'(.*)'$", "$1").replace("''", "'");
    // A number and a boolean are both written bare.
    boolean isFlag = value.equals("true") || value.equals("false");
    boolean fits = type == ScalarType.BOOLEAN ? isFlag : !(type.isNumber() && isFlag);
    return fits ? new When.Compare(attribute, type, operator, value) : null;
  }

  private boolean skip(String expected) {
    boolean found = text.startsWith(expected, at);
    at += found ? expected.length() : 0;
    return found;
  }
}
