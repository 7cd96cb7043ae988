package dev.dynaloom.acceptance.faults;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.Update;

/**
 * Applies the few forms of update expression that a node and its copies get, and refuses any other.
 */
final class UpdateExpressions {
  private static final Pattern CLAUSE =
      Pattern.compile("(SET|REMOVE|ADD) (.*?)(?= (?:SET|REMOVE|ADD) |$)");
  private static final Pattern ACTION =
      Pattern.compile("(#\\w+)(?:[= ](?:if_not_exists\\((#\\w+), (:\\w+)\\)|(:\\w+)))?");
  private static final Pattern COMMA = Pattern.compile(",(?=#)");

  private UpdateExpressions() {}

  static Map<String, AttributeValue> apply(Update update, Map<String, AttributeValue> before) {
    Map<String, String> names = update.expressionAttributeNames();
    Map<String, AttributeValue> values = update.expressionAttributeValues();
    Map<String, AttributeValue> after = new HashMap<>(before);
    for (Matcher clause = CLAUSE.matcher(update.updateExpression()); clause.find(); ) {
      for (String text : COMMA.split(clause.group(2), -1)) {
        Matcher action = ACTION.matcher(text);
        if (!action.matches()) {
          throw new UnsupportedOperationException(text);
        }
        String name = names.get(action.group(1));
        switch (clause.group(1)) {
          case "REMOVE" -> after.remove(name);
          case "ADD" ->
              after.merge(
                  name,
                  values.get(action.group(4)),
                  (old, amount) ->
                      AttributeValue.fromN(
                          Long.toString(Long.parseLong(old.n()) + Long.parseLong(amount.n()))));
          default ->
              after.put(
                  name,
                  action.group(2) == null
                      ? values.get(action.group(4))
                      : before.getOrDefault(
                          names.get(action.group(2)), values.get(action.group(3))));
        }
      }
    }
    return after;
  }
}
