package dev.dynaloom.testsupport.check;

import static dev.dynaloom.testsupport.check.Rules.require;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkPojo;
import software.amazon.awssdk.core.util.SdkAutoConstructMap;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The expressions of one request or transaction action, with their placeholders. */
final class Expressions {
  private static final String PATH = "[#\\w]+(?:\\.[#\\w]+|\\[\\d+])*";
  private static final Pattern PLACEHOLDER = Pattern.compile("[#:]\\w+");
  private static final Pattern TOP_LEVEL_NAME =
      Pattern.compile("(?<![.:#\\w\\[])[#\\w]+\\b(?!\\s*\\()");
  private static final Pattern BETWEEN =
      Pattern.compile("(?i)\\bBETWEEN\\s+(:\\w+)\\s+AND\\s+(:\\w+)");
  private static final Pattern IN = Pattern.compile("(?i)\\bIN\\s*\\(([^)]*)\\)");
  private static final Pattern TEST =
      Pattern.compile(
          "(?<![.:#\\w])([#\\w]+)\\s*(=|<=?|>=?|,|(?i:BETWEEN))\\s*(:\\w+)(?:\\s+(?i:AND)\\s+(:\\w+))?");
  private static final Pattern OPERATOR =
      Pattern.compile("(?i)<>|[<>]=?|=|(?<![#:.\\w])(?:(?:AND|OR|NOT|IN)\\b|\\w+\\()");
  private static final Pattern ANY_PATH = Pattern.compile(PATH);
  private static final Pattern CLAUSE =
      Pattern.compile("(?i)(?<![#:.\\w])(SET|REMOVE|ADD|DELETE)\\s");
  private static final Pattern ACTION = Pattern.compile("(?:" + CLAUSE + "|,)\\s*(" + PATH + ")");

  /** An attribute and a value that an expression sets it to or compares it with. */
  record Operand(String attribute, String operator, AttributeValue value) {
    /** Whether a key passes this test. The comma is that of {@code begins_with}. */
    boolean accepts(AttributeValue key) {
      int order = Values.compare(key, value);
      return operator.equals(",")
          ? Values.startsWith(key, value)
          : operator.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
    }
  }

  private final SdkPojo owner;
  private final Map<String, String> names;
  private final Map<String, AttributeValue> values;

  Expressions(SdkPojo owner) {
    this.owner = owner;
    this.names = Fields.map(owner, "ExpressionAttributeNames");
    this.values = Fields.map(owner, "ExpressionAttributeValues");
  }

  void check() {
    List<String> all =
        Stream.of("Condition", "KeyCondition", "Filter", "Update", "Projection")
            .map(this::text)
            .filter(Objects::nonNull)
            .toList();
    Values.check(values);
    checkPlaceholders(names, "#", all);
    checkPlaceholders(values, ":", all);
    names.values().forEach(Values::checkName);
    require(
        Values.size(values) + Values.size(String.join("", names.values())) <= 2 * 1024 * 1024,
        "the placeholders stand for more than 2 MB");
    for (String expression : all) {
      require(!expression.isBlank(), "an expression is empty");
      require(Values.size(expression) <= 4096, "an expression is longer than 4 KB");
      checkParentheses(expression);
      OperandTypes.check(expression, this::value);
      ANY_PATH
          .matcher(expression)
          .results()
          .forEach(
              path ->
                  require(
                      path(path.group()).size() <= Values.MAX_DEPTH,
                      "a path has more than 32 steps"));
      BETWEEN.matcher(expression).results().forEach(this::checkBounds);
      IN.matcher(expression)
          .results()
          .forEach(
              in ->
                  require(
                      in.group(1).split(",", -1).length <= 100, "IN has more than 100 operands"));
    }
    Stream.of("Condition", "Filter")
        .map(this::text)
        .filter(Objects::nonNull)
        .forEach(Expressions::checkOperators);
    String update = text("Update");
    if (update != null) {
      List<String> clauses =
          CLAUSE
              .matcher(update)
              .results()
              .map(clause -> clause.group(1).toUpperCase(Locale.ROOT))
              .toList();
      require(new HashSet<>(clauses).size() == clauses.size(), "a clause is repeated in " + update);
      require(
          assignments().stream()
                  .mapToInt(set -> Values.size(Map.of(set.attribute(), set.value())))
                  .sum()
              <= Values.MAX_ITEM_BYTES,
          "the update sets more than 400 KB");
    }
    checkNoOverlap(updatedPaths());
    checkNoOverlap(projectedPaths());
  }

  List<List<String>> projectedPaths() {
    return Stream.ofNullable(text("Projection"))
        .flatMap(projection -> Stream.of(projection.split(",", -1)))
        .map(this::path)
        .toList();
  }

  /** Returns the top-level attributes that the filter names. */
  List<String> filteredAttributes() {
    return TOP_LEVEL_NAME
        .matcher(Objects.toString(text("Filter"), ""))
        .results()
        .map(MatchResult::group)
        .filter(word -> !word.matches("(?i)AND|OR|NOT|IN|BETWEEN"))
        .map(this::resolve)
        .toList();
  }

  List<List<String>> updatedPaths() {
    String update = Objects.toString(text("Update"), "");
    while (update.contains("(") && update.contains(")")) {
      String flatter = update.replaceAll("\\([^()]*\\)", "");
      require(!flatter.equals(update), "unbalanced parentheses in " + update);
      update = flatter;
    }
    return ACTION.matcher(update).results().map(action -> path(action.group(2))).toList();
  }

  /** Returns the attribute of each test in the key condition. */
  List<String> keyAttributes() {
    return TEST.matcher(Objects.toString(text("KeyCondition"), ""))
        .results()
        .map(test -> resolve(test.group(1)))
        .toList();
  }

  List<Operand> keyOperands() {
    return operands("KeyCondition");
  }

  /** Returns the update's assignments of a plain value to a top-level attribute. */
  List<Operand> assignments() {
    List<List<String>> paths = updatedPaths();
    return operands("Update").stream()
        .filter(
            operand ->
                operand.operator().equals("=") && paths.contains(List.of(operand.attribute())))
        .toList();
  }

  private List<Operand> operands(String kind) {
    List<Operand> operands = new ArrayList<>();
    Matcher test = TEST.matcher(Objects.toString(text(kind), ""));
    while (test.find()) {
      String attribute = resolve(test.group(1));
      if (test.group(4) == null) {
        operands.add(new Operand(attribute, test.group(2), value(test.group(3))));
      } else {
        operands.add(new Operand(attribute, ">=", value(test.group(3))));
        operands.add(new Operand(attribute, "<=", value(test.group(4))));
      }
    }
    return operands;
  }

  private static void checkPlaceholders(
      Map<String, ?> defined, String sigil, Collection<String> expressions) {
    require(
        !defined.isEmpty() || defined instanceof SdkAutoConstructMap,
        "the map of " + sigil + " placeholders is given but empty");
    Set<String> used = new TreeSet<>();
    PLACEHOLDER
        .matcher(String.join(" ", expressions))
        .results()
        .map(MatchResult::group)
        .filter(name -> name.startsWith(sigil))
        .forEach(used::add);
    defined.keySet().forEach(name -> require(used.contains(name), name + " is defined but unused"));
    used.forEach(name -> require(name.length() <= 255, "a placeholder is longer than 255 bytes"));
    used.forEach(name -> require(defined.containsKey(name), name + " is used but undefined"));
  }

  private static void checkParentheses(String expression) {
    String compact = expression.replaceAll("\\s", "");
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < compact.length(); i++) {
      if (compact.charAt(i) == '(') {
        open.push(i);
      } else if (compact.charAt(i) == ')') {
        require(!open.isEmpty(), "unbalanced parentheses in " + expression);
        int start = open.pop();
        require(
            !(compact.startsWith("(", start - 1) && compact.startsWith(")", i + 1)),
            "redundant parentheses in " + expression);
      }
    }
  }

  /** BETWEEN counts once, here through its AND. */
  private static void checkOperators(String condition) {
    require(
        OPERATOR.matcher(condition).results().count() <= 300,
        "a condition has more than 300 operators and functions");
  }

  private void checkBounds(MatchResult between) {
    AttributeValue low = value(between.group(1));
    AttributeValue high = value(between.group(2));
    require(low.type() == high.type(), "the bounds of BETWEEN differ in type");
    require(
        Values.compare(low, high) <= 0, "the bounds of BETWEEN are reversed: " + low + ", " + high);
  }

  private static void checkNoOverlap(List<List<String>> paths) {
    for (int i = 0; i < paths.size(); i++) {
      for (List<String> earlier : paths.subList(0, i)) {
        List<String> path = paths.get(i);
        int shared = Math.min(earlier.size(), path.size());
        require(
            !earlier.subList(0, shared).equals(path.subList(0, shared)),
            "the paths " + earlier + " and " + path + " overlap");
      }
    }
  }

  private List<String> path(String text) {
    return Stream.of(text.strip().split("\\.|(?=\\[)", -1)).map(this::resolve).toList();
  }

  private String resolve(String name) {
    return names.getOrDefault(name, name);
  }

  private AttributeValue value(String placeholder) {
    return Objects.requireNonNull(values.get(placeholder), placeholder);
  }

  private @Nullable String text(String kind) {
    return (String) Fields.get(owner, kind + "Expression");
  }
}
