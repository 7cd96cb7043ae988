package dev.dynaloom.testsupport.check;

import static dev.dynaloom.testsupport.check.Rules.require;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The types that operators and functions take. A value of another fails whatever is stored. */
final class OperandTypes {
  private static final String VALUE = "(:\\w+)";
  private static final String PATH = "[#\\w.\\[\\]]+";

  /** The pattern's group is the placeholder. */
  private record Rule(Pattern place, Set<String> types, String breach) {
    Rule(String place, String types, String breach) {
      this(Pattern.compile(place), Set.of(types.split(" ")), breach);
    }
  }

  private static final List<Rule> RULES =
      List.of(
          new Rule("(?:<=?|>=?|(?i:\\bBETWEEN))(?<!<>)\\s*" + VALUE, "S N B", "have no order"),
          new Rule("begins_with\\([^,]*,\\s*" + VALUE, "S B", "are no prefix"),
          new Rule("[-+]\\s*" + VALUE, "N", "are no number"),
          new Rule("list_append\\((?:[^(),]*(?:\\([^()]*\\))?,\\s*)?" + VALUE, "L", "are no list"));

  private static final Pattern CLAUSE =
      Pattern.compile("(?i)(?<![#:.\\w])(ADD|DELETE)((?:[\\s,]+" + PATH + "\\s+:\\w+)+)");
  private static final Rule ADD = new Rule(VALUE, "N SS NS BS", "cannot be added");
  private static final Rule DELETE = new Rule(VALUE, "SS NS BS", "cannot be deleted from a set");

  private OperandTypes() {}

  static void check(String expression, Function<String, AttributeValue> values) {
    RULES.forEach(rule -> check(rule, expression, values));
    CLAUSE
        .matcher(expression)
        .results()
        .forEach(
            clause ->
                check(
                    clause.group(1).equalsIgnoreCase("ADD") ? ADD : DELETE,
                    clause.group(2),
                    values));
  }

  private static void check(Rule rule, String text, Function<String, AttributeValue> values) {
    rule.place()
        .matcher(text)
        .results()
        .map(match -> values.apply(match.group(1)).type().name())
        .forEach(
            type ->
                require(
                    rule.types().contains(type), "values of type " + type + " " + rule.breach()));
  }
}
