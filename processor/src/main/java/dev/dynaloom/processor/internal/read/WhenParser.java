package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.diagnostic.Spelling;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.Scalar;
import dev.dynaloom.processor.internal.model.WhenClauses;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/**
 * Parses the {@code when} of a pattern.
 *
 * <pre>
 * when   = clause { "and" clause }
 * clause = field ( "=" value | "!=" value | ["not"] "in" "(" value { "," value } ")"
 *                | "is" ( "present" | "absent" ) )
 * value  = constant | "true" | "false" | whole number | 'text'
 * </pre>
 */
final class WhenParser {
  private static final Pattern TOKEN =
      Pattern.compile(
          "-?\\p{javaJavaIdentifierPart}++|'(?:[^']++|'')*+'|[!=<>&|]++|\\S", Pattern.DOTALL);

  private final Function<String, Optional<Field>> fields;
  private final List<String> tokens;
  private int next;

  private WhenParser(String text, Function<String, Optional<Field>> fields) {
    this.fields = fields;
    this.tokens = TOKEN.matcher(text).results().map(match -> match.group()).toList();
  }

  /** Parses {@code text}. A name that {@code fields} cannot find is taken as reported. */
  static WhenClauses parse(String text, Function<String, Optional<Field>> fields) throws Refusal {
    return new WhenParser(text, fields).condition();
  }

  private WhenClauses condition() throws Refusal {
    SortedMap<String, WhenClauses.Clause> clauses = new TreeMap<>();
    do {
      WhenClauses.Clause clause = clause();
      if (clauses.put(clause.field().name(), clause) != null) {
        throw new Refusal(
            "it tests '"
                + clause.field()
                + "' twice. Use one test, such as 'in (…)' or 'not in (…)'.");
      }
    } while (accept("and"));
    if (next < tokens.size()) {
      boolean alternative = accept("or") || accept("||");
      throw alternative
          ? new Refusal(
              "there is no 'or'. For several values of one field, write 'status in (A, B)'.")
          : expected("'and' or the end");
    }
    return new WhenClauses(List.copyOf(clauses.values()));
  }

  private WhenClauses.Clause clause() throws Refusal {
    if (!SourceVersion.isIdentifier(peek())) {
      throw expected("the name of a field");
    }
    Field field = fields.apply(tokens.get(next++)).orElseThrow(Refusal::alreadyReported);
    if (accept("is")) {
      return presence(field);
    }
    if (accept("=")) {
      return comparison(field, WhenClauses.Operator.IN, List.of(value(field)));
    }
    if (accept("!=")) {
      return comparison(field, WhenClauses.Operator.NOT_IN, List.of(value(field)));
    }
    if (peek().startsWith("<") || peek().startsWith(">")) {
      throw new Refusal(
          "there is no '"
              + peek()
              + "'. Use != or a boolean field, or put '"
              + field
              + "' in sortBy and query a range.");
    }
    WhenClauses.Operator operator =
        accept("not") ? WhenClauses.Operator.NOT_IN : WhenClauses.Operator.IN;
    require("in", operator == WhenClauses.Operator.IN ? "=, !=, 'in', 'not in' or 'is'" : "'in'");
    require("(", "'('");
    Set<String> values = new TreeSet<>();
    do {
      values.add(value(field));
    } while (accept(","));
    require(")", "',' or ')'");
    return comparison(field, operator, List.copyOf(values));
  }

  private WhenClauses.Clause presence(Field field) throws Refusal {
    boolean present = accept("present");
    if (!present) {
      require("absent", "'present' or 'absent'");
    }
    if (field.required()) {
      throw new Refusal(
          "'"
              + field
              + "' is required, so it is always present. Remove the test, or make the field @Nullable.");
    }
    return new WhenClauses.Clause(
        field, present ? WhenClauses.Operator.PRESENT : WhenClauses.Operator.ABSENT, List.of());
  }

  private static WhenClauses.Clause comparison(
      Field field, WhenClauses.Operator operator, List<String> values) throws Refusal {
    boolean everyValue =
        field.type().stored() instanceof FieldType.EnumOf type
            ? values.size() == type.constants().size()
            : values.size() == 2 && field.type().storesScalar(Scalar.BOOLEAN::equals);
    if (operator == WhenClauses.Operator.NOT_IN && everyValue) {
      throw new Refusal("it excludes every value of '" + field + "', so nothing would be found.");
    }
    return new WhenClauses.Clause(field, operator, values);
  }

  private String value(Field field) throws Refusal {
    String token = peek();
    if (token.equals("null")) {
      throw new Refusal(
          "write '"
              + field
              + " is present' or '"
              + field
              + " is absent' in place of a comparison with null.");
    }
    String value = stored(field, token);
    next++;
    return value;
  }

  private String stored(Field field, String token) throws Refusal {
    FieldType type = field.type();
    if (type.stored() instanceof FieldType.EnumOf enumeration) {
      String bare = token.replace("'", "");
      List<String> names = enumeration.javaNames().stream().sorted().toList();
      return enumeration
          .storedName(token)
          .orElseThrow(
              () ->
                  expected(
                      "a constant of " + enumeration.javaClass(),
                      names.contains(bare) ? " Drop the quotes." : Spelling.hint(bare, names)));
    }
    if (type.storesScalar(Scalar.BOOLEAN::equals)) {
      if (!token.equals("true") && !token.equals("false")) {
        throw expected("true or false");
      }
      return token;
    }
    if (type.stored() instanceof FieldType.ScalarOf number && number.scalar().isWholeNumber()) {
      if (!token.matches("-?[0-9]{1,38}") || !number.scalar().accepts(token)) {
        throw expected("a whole number that fits " + number.javaType());
      }
      return new BigInteger(token).toString();
    }
    if (type.storesScalar(Scalar.STRING::equals)) {
      if (token.length() < 2 || !token.startsWith("'")) {
        throw expected("text in single quotes");
      }
      return token.substring(1, token.length() - 1).replace("''", "'");
    }
    throw new Refusal(
        "'"
            + field
            + "' is "
            + type.javaType()
            + ", but only enums, booleans, whole numbers and strings can be compared.");
  }

  private String peek() {
    return next < tokens.size() ? tokens.get(next) : "";
  }

  private boolean accept(String word) {
    boolean found = peek().equalsIgnoreCase(word);
    next += found ? 1 : 0;
    return found;
  }

  private void require(String word, String description) throws Refusal {
    if (!accept(word)) {
      throw expected(description);
    }
  }

  private Refusal expected(String description) {
    return expected(description, "");
  }

  private Refusal expected(String description, String hint) {
    String found = peek().startsWith("'") ? peek() : "'" + peek() + "'";
    return new Refusal(
        "expected "
            + description
            + ", but found "
            + (peek().isEmpty() ? "the end" : found)
            + "."
            + hint);
  }
}
