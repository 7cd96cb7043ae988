package dev.dynaloom.acceptance.faults;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.GetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;
import software.amazon.awssdk.services.dynamodb.model.PutItemResponse;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.Record;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsResponse;
import software.amazon.awssdk.services.dynamodb.model.Update;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemResponse;

/**
 * Stands in for a table with one team and very many employees, and for its stream. It keeps only
 * the employees' {@code _rev} apart and shares the rest of their rows, so that the code under test
 * takes the memory. It serves one caller, and tests no conditions.
 */
final class OneLargeTeam implements DynamoDbClient {
  /** From here on, ids sort alike as numbers and as text. */
  private static final int FIRST_ID = 1_000_000;

  private static final AttributeValue OWN_KEY = AttributeValue.fromS("the employee's own key");

  private final Child[] employees;
  private final Map<Map<String, AttributeValue>, Map<String, AttributeValue>> shapes =
      new HashMap<>();
  private final Deque<Supplier<Record>> stream = new ArrayDeque<>();
  private Map<String, AttributeValue> team = Map.of();
  private long sequence;

  long requests;
  long rowsRead;
  long employeesWritten;

  /** Is run before and after each transaction, and may throw. */
  Consumer<Boolean> onTransaction = isApplied -> {};

  private record Child(Map<String, AttributeValue> shape, String rev) {}

  /** Has the library store the team and one employee, and multiplies that one. */
  OneLargeTeam(int size) {
    employees = new Child[size];
    CompanyTable db = CompanyTable.on(this);
    db.team().create(new Company.Team(1, "Sales", "York", null, 0, 0, 0, 0));
    db.employee()
        .create(new Company.Employee(FIRST_ID, "Ann", "Clerk", 1, null, 0, false, "", null, 0, 0));
    Arrays.fill(employees, employees[0]);
    team = new HashMap<>(team);
    for (String count : List.of("staff", "_edges", "_edges.Employee.teamId")) {
      team.put(count, AttributeValue.fromN(Integer.toString(size)));
    }
    stream.clear();
    requests = 0;
    rowsRead = 0;
    employeesWritten = 0;
  }

  Map<String, AttributeValue> team() {
    return team;
  }

  Stream<Map<String, AttributeValue>> employees() {
    return IntStream.range(0, employees.length).mapToObj(i -> rowOf(i, employees[i]));
  }

  /** Takes the next records from the stream. */
  List<Record> nextRecords(int most) {
    return Stream.generate(stream::poll)
        .limit(Math.min(most, stream.size()))
        .map(Supplier::get)
        .toList();
  }

  @Override
  public PutItemResponse putItem(PutItemRequest request) {
    requests++;
    store(request.item());
    return PutItemResponse.builder().build();
  }

  @Override
  public UpdateItemResponse updateItem(UpdateItemRequest request) {
    requests++;
    update(
        Update.builder()
            .key(request.key())
            .updateExpression(request.updateExpression())
            .expressionAttributeNames(request.expressionAttributeNames())
            .expressionAttributeValues(request.expressionAttributeValues())
            .build());
    return UpdateItemResponse.builder().attributes(rowAt(request.key())).build();
  }

  @Override
  public TransactWriteItemsResponse transactWriteItems(TransactWriteItemsRequest request) {
    requests++;
    onTransaction.accept(false);
    for (TransactWriteItem action : request.transactItems()) {
      if (action.put() != null) {
        store(action.put().item());
      } else {
        update(action.update());
      }
    }
    onTransaction.accept(true);
    return TransactWriteItemsResponse.builder().build();
  }

  @Override
  public GetItemResponse getItem(GetItemRequest request) {
    requests++;
    rowsRead++;
    return GetItemResponse.builder().item(rowAt(request.key())).build();
  }

  @Override
  public synchronized BatchGetItemResponse batchGetItem(BatchGetItemRequest request) {
    requests++;
    List<Map<String, AttributeValue>> keys = request.requestItems().get("company").keys();
    rowsRead += keys.size();
    return BatchGetItemResponse.builder()
        .responses(
            Map.of(
                "company", keys.stream().map(this::rowAt).filter(row -> !row.isEmpty()).toList()))
        .build();
  }

  /** The only query that the consumer has cause to send lists the team's employees. */
  @Override
  public QueryResponse query(QueryRequest request) {
    requests++;
    int first = request.hasExclusiveStartKey() ? placeOf(request.exclusiveStartKey()) + 1 : 0;
    int end = Math.min(employees.length, first + request.limit());
    List<Map<String, AttributeValue>> page =
        IntStream.range(first, end).mapToObj(i -> rowOf(i, employees[i])).toList();
    rowsRead += page.size();
    return QueryResponse.builder()
        .items(page)
        .count(page.size())
        .lastEvaluatedKey(
            end == employees.length ? null : keyIn(request.indexName(), page.get(page.size() - 1)))
        .build();
  }

  @Override
  public String serviceName() {
    return SERVICE_NAME;
  }

  @Override
  public void close() {}

  private void update(Update update) {
    store(UpdateExpressions.apply(update, rowAt(update.key())));
  }

  private void store(Map<String, AttributeValue> row) {
    long number = ++sequence;
    if (isTeam(row)) {
      Map<String, AttributeValue> before = team;
      team = row;
      stream.add(() -> recordOf(number, before, row));
      return;
    }
    Map<String, AttributeValue> shape = new HashMap<>(row);
    shape.keySet().removeAll(List.of("id", "_rev"));
    shape.replaceAll((name, value) -> value.equals(row.get("PK")) ? OWN_KEY : value);
    int place = placeOf(row);
    Child before = employees[place];
    Child after = new Child(shapes.computeIfAbsent(shape, same -> shape), row.get("_rev").s());
    employees[place] = after;
    employeesWritten++;
    stream.add(() -> recordOf(number, rowOf(place, before), rowOf(place, after)));
  }

  private Map<String, AttributeValue> rowAt(Map<String, AttributeValue> key) {
    if (key.get("PK").s().startsWith("_")) {
      return Map.of();
    }
    return isTeam(key) ? team : rowOf(placeOf(key), employees[placeOf(key)]);
  }

  private static Map<String, AttributeValue> rowOf(int place, Child child) {
    if (child == null) {
      return Map.of();
    }
    Map<String, AttributeValue> row = new HashMap<>(child.shape());
    AttributeValue key = AttributeValue.fromS(EmployeeKey.of(FIRST_ID + place).partitionKey());
    row.replaceAll((name, value) -> value.equals(OWN_KEY) ? key : value);
    row.put("id", AttributeValue.fromN(Integer.toString(FIRST_ID + place)));
    row.put("_rev", AttributeValue.fromS(child.rev()));
    return row;
  }

  private static Record recordOf(
      long number, Map<String, AttributeValue> before, Map<String, AttributeValue> after) {
    return Record.builder()
        .dynamodb(
            record ->
                record
                    .keys(keyIn("", after))
                    .oldImage(before)
                    .newImage(after)
                    .sequenceNumber(Long.toString(number)))
        .build();
  }

  /** The table's key and that of an index, whose name is empty for none. */
  private static Map<String, AttributeValue> keyIn(String index, Map<String, AttributeValue> row) {
    return Stream.of("PK", "SK", index + "PK", index + "SK")
        .distinct()
        .collect(Collectors.toMap(name -> name, row::get));
  }

  private static boolean isTeam(Map<String, AttributeValue> key) {
    return key.get("PK").s().startsWith("Team#");
  }

  private static int placeOf(Map<String, AttributeValue> key) {
    return Integer.parseInt(key.get("PK").s().substring("Employee#".length())) - FIRST_ID;
  }
}
