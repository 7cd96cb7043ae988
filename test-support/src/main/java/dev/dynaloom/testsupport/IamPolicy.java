package dev.dynaloom.testsupport;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkPojo;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.Projection;
import software.amazon.awssdk.services.dynamodb.model.ProjectionType;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.Select;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;

/**
 * Judges recorded requests by an IAM policy, as DynamoDB's guide says that IAM would. It knows the
 * conditions that exported policies use, and tables whose partition key is the string {@code PK}.
 */
public final class IamPolicy {
  private static final String TABLE_ARN = "arn:aws:dynamodb:[^:]*:[^:]*:table/[^/]*";

  private static final Pattern TOKEN = Pattern.compile("\\$\\{([^}]+)}|.", Pattern.DOTALL);

  private final List<Map<?, ?>> statements;
  private final Map<String, String> tags;

  /** One thing that IAM is asked. The resource is what follows the table's ARN. */
  private record Question(String action, String resource, Map<String, List<String>> context) {}

  /** From a policy's JSON, parsed into maps and lists. */
  public IamPolicy(Map<?, ?> policy) {
    this(policy, Map.of());
  }

  /** The policy as it applies to a principal with these tags. */
  public IamPolicy(Map<?, ?> policy, Map<String, String> tags) {
    this.tags = Map.copyOf(tags);
    this.statements =
        ((List<?>) requireNonNull(policy.get("Statement")))
            .stream().<Map<?, ?>>map(Map.class::cast).toList();
  }

  /**
   * The allowed queries of an index that would show an attribute of one partition's rows, or tell
   * its value by a filter. A local index fetches from the table what it does not project.
   */
  public List<String> waysToRead(
      String attribute, TableDescription table, String index, String partitionKey) {
    Optional<Projection> local =
        table.localSecondaryIndexes().stream()
            .filter(each -> each.indexName().equals(index))
            .map(each -> each.projection())
            .findAny();
    Projection projection =
        local.orElseGet(
            () ->
                table.globalSecondaryIndexes().stream()
                    .filter(each -> each.indexName().equals(index))
                    .findAny()
                    .orElseThrow()
                    .projection());
    boolean projected =
        projection.projectionType() == ProjectionType.ALL
            || projection.nonKeyAttributes().contains(attribute);
    QueryRequest plain =
        QueryRequest.builder()
            .indexName(index)
            .keyConditionExpression("PK = :p")
            .expressionAttributeValues(Map.of(":p", AttributeValue.fromS(partitionKey)))
            .build();
    QueryRequest naming =
        plain.copy(query -> query.expressionAttributeNames(Map.of("#a", attribute)));
    Map<String, QueryRequest> ways = new TreeMap<>();
    if (projected) {
      ways.put("plain", plain);
    }
    if (projected || local.isPresent()) {
      ways.put("select all", plain.copy(query -> query.select(Select.ALL_ATTRIBUTES)));
      ways.put("projection", naming.copy(query -> query.projectionExpression("#a")));
      ways.put("filter", naming.copy(query -> query.filterExpression("attribute_exists(#a)")));
    }
    ways.values().removeIf(query -> !denied(List.of(query)).isEmpty());
    return List.copyOf(ways.keySet());
  }

  /** Describes what the policy would refuse. */
  public List<String> denied(List<DynamoDbRequest> requests) {
    return questions(requests)
        .filter(question -> statements.stream().noneMatch(each -> allows(each, question)))
        .map(Question::toString)
        .toList();
  }

  /** The actions, each followed by its index or stream if it has one, that no request needs. */
  public Set<String> unused(List<DynamoDbRequest> requests) {
    Set<String> granted = new TreeSet<>();
    for (Map<?, ?> statement : statements) {
      strings(statement.get("Action")).forEach(action -> granted.add(action + resource(statement)));
    }
    questions(requests)
        .forEach(question -> granted.remove(question.action() + question.resource()));
    return granted;
  }

  private boolean allows(Map<?, ?> statement, Question question) {
    Map<?, ?> conditions = statement.get("Condition") instanceof Map<?, ?> given ? given : Map.of();
    return strings(statement.get("Action")).contains(question.action())
        && resource(statement).equals(question.resource())
        && conditions.entrySet().stream()
            .allMatch(
                each -> holds(each.getKey().toString(), (Map<?, ?>) each.getValue(), question));
  }

  /** Each of these operators but {@code Null} holds where the request has no value for the key. */
  private boolean holds(String operator, Map<?, ?> tests, Question question) {
    for (Map.Entry<?, ?> test : tests.entrySet()) {
      List<String> allowed = strings(test.getValue());
      List<String> given = question.context().getOrDefault(test.getKey().toString(), List.of());
      if (operator.equals("Null")) {
        if (!allowed.contains(String.valueOf(given.isEmpty()))) {
          return false;
        }
        continue;
      }
      Predicate<String> passes =
          switch (operator) {
            case "ForAllValues:StringEquals", "StringEqualsIfExists" -> allowed::contains;
            case "ForAllValues:StringLike" ->
                value -> allowed.stream().anyMatch(like -> isLike(value, like));
            default -> throw new IllegalArgumentException("Unknown operator " + operator);
          };
      if (!given.stream().allMatch(passes)) {
        return false;
      }
    }
    return true;
  }

  /** A variable stands for its text, and one without a value matches nothing. */
  private boolean isLike(String value, String like) {
    StringBuilder regex = new StringBuilder();
    for (Matcher token = TOKEN.matcher(like); token.find(); ) {
      String variable = token.group(1);
      String text =
          variable == null
              ? token.group()
              : variable.length() == 1
                  ? variable
                  : tags.get(variable.replaceFirst("^aws:PrincipalTag/", ""));
      if (text == null) {
        return false;
      }
      regex.append(
          token.group().equals("*") ? ".*" : token.group().equals("?") ? "." : Pattern.quote(text));
    }
    return Pattern.compile(regex.toString(), Pattern.DOTALL).matcher(value).matches();
  }

  private static Stream<Question> questions(List<DynamoDbRequest> requests) {
    return requests.stream().flatMap(IamPolicy::questions);
  }

  private static Stream<Question> questions(DynamoDbRequest request) {
    if (request instanceof TransactWriteItemsRequest transaction) {
      return transaction.transactItems().stream().map(IamPolicy::question);
    }
    if (request instanceof TransactGetItemsRequest transaction) {
      return transaction.transactItems().stream().map(item -> question("GetItem", item.get()));
    }
    String action = request.getClass().getSimpleName().replaceFirst("Request$", "");
    return Stream.of(
        request instanceof BatchGetItemRequest batch
            ? question(action, batch.requestItems().values().iterator().next())
            : question(action, request));
  }

  private static Question question(TransactWriteItem item) {
    SdkPojo action =
        Stream.<SdkPojo>of(item.put(), item.update(), item.delete(), item.conditionCheck())
            .filter(Objects::nonNull)
            .findFirst()
            .orElseThrow();
    return question(action.getClass().getSimpleName() + "Item", action);
  }

  private static Question question(String action, SdkPojo request) {
    Map<String, Object> fields = new HashMap<>();
    request
        .sdkFields()
        .forEach(f -> fields.compute(f.memberName(), (k, v) -> f.getValueOrDefault(request)));
    Map<String, List<String>> context = new TreeMap<>();
    context.put("dynamodb:LeadingKeys", partitionKeys(request, fields));
    // The guide's page on IAM with transactions uses this key to forbid the row of a refusal too.
    context.put(
        "dynamodb:ReturnValues",
        Stream.of("ReturnValues", "ReturnValuesOnConditionCheckFailure")
            .flatMap(member -> strings(fields.get(member)).stream())
            .toList());
    if (fields.get("ExpressionAttributeNames") instanceof Map<?, ?> names) {
      context.put("dynamodb:Attributes", strings(List.copyOf(names.values())));
    }
    Object index = fields.get("IndexName");
    if (action.matches("GetItem|BatchGetItem|Query|Scan")) {
      String whole = index == null ? "ALL_ATTRIBUTES" : "ALL_PROJECTED_ATTRIBUTES";
      String implied = fields.containsKey("ProjectionExpression") ? "SPECIFIC_ATTRIBUTES" : whole;
      context.put("dynamodb:Select", strings(fields.getOrDefault("Select", implied)));
    }
    return new Question("dynamodb:" + action, index == null ? "" : "/index/" + index, context);
  }

  private static List<String> partitionKeys(SdkPojo request, Map<String, Object> fields) {
    if (request instanceof QueryRequest query) {
      String placeholder = query.keyConditionExpression().replaceFirst("[^:]*(:\\w+).*", "$1");
      return strings(requireNonNull(query.expressionAttributeValues().get(placeholder)).s());
    }
    List<Object> items = new ArrayList<>(Arrays.asList(fields.get("Key"), fields.get("Item")));
    if (fields.get("Keys") instanceof List<?> keys) {
      items.addAll(keys);
    }
    return items.stream()
        .filter(Map.class::isInstance)
        .map(item -> ((AttributeValue) requireNonNull(((Map<?, ?>) item).get("PK"))).s())
        .toList();
  }

  private static String resource(Map<?, ?> statement) {
    return String.valueOf(statement.get("Resource")).replaceFirst(TABLE_ARN, "");
  }

  private static List<String> strings(@Nullable Object value) {
    if (value instanceof List<?> list) {
      return list.stream().map(String::valueOf).toList();
    }
    return value == null ? List.of() : List.of(value.toString());
  }
}
