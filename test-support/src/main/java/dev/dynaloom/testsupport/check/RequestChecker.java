package dev.dynaloom.testsupport.check;

import static dev.dynaloom.testsupport.check.Rules.require;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkPojo;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchWriteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.CreateTableRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;

/**
 * Checks each request before it is sent. The SDK finds this class through a resource of this
 * module, so it stands in front of every client of every test, blocking or asynchronous.
 */
public final class RequestChecker implements ExecutionInterceptor {
  private static final int MAX_TRANSACTION_BYTES = 4 * 1024 * 1024;
  private static final Map<String, TableKeys> TABLES = new ConcurrentHashMap<>();

  /** A request, or one part of a batch or transaction. */
  private record Action(String table, SdkPojo body) {
    Action(SdkPojo body) {
      this(String.valueOf(Fields.get(body, "TableName")), body);
    }

    Map<String, AttributeValue> itemOrKey() {
      return Fields.map(body, Fields.get(body, "Item") == null ? "Key" : "Item");
    }

    int size() {
      return Values.size(itemOrKey()) + Values.size(Fields.map(body, "ExpressionAttributeValues"));
    }
  }

  @Override
  public void beforeExecution(Context.BeforeExecution context, ExecutionAttributes attributes) {
    SdkRequest request = context.request();
    List<Action> actions = new ArrayList<>();
    if (request instanceof TransactWriteItemsRequest transaction) {
      transaction.transactItems().stream()
          .flatMap(
              item ->
                  Stream.<SdkPojo>of(
                      item.put(), item.update(), item.delete(), item.conditionCheck()))
          .filter(Objects::nonNull)
          .forEach(body -> actions.add(new Action(body)));
      checkGroup(actions, 100);
      require(
          actions.stream().mapToInt(Action::size).sum() <= MAX_TRANSACTION_BYTES,
          "the transaction is over 4 MB");
      String token = transaction.clientRequestToken();
      require(
          token == null || (!token.isEmpty() && token.length() <= 36),
          "a client token must have 1 to 36 characters");
    } else if (request instanceof TransactGetItemsRequest transaction) {
      transaction.transactItems().forEach(item -> actions.add(new Action(item.get())));
      checkGroup(actions, 100);
    } else if (request instanceof BatchWriteItemRequest batch) {
      batch
          .requestItems()
          .forEach(
              (table, writes) ->
                  writes.forEach(
                      write ->
                          actions.add(
                              new Action(
                                  table,
                                  write.putRequest() != null
                                      ? write.putRequest()
                                      : write.deleteRequest()))));
      checkGroup(actions, 25);
    } else if (request instanceof BatchGetItemRequest batch) {
      batch
          .requestItems()
          .forEach(
              (table, reads) -> {
                new Expressions(reads).check();
                reads
                    .keys()
                    .forEach(
                        key ->
                            actions.add(
                                new Action(table, GetItemRequest.builder().key(key).build())));
              });
      checkGroup(actions, 100);
    } else if (request instanceof CreateTableRequest table) {
      table
          .attributeDefinitions()
          .forEach(
              key ->
                  require(
                      Values.size(key.attributeName()) <= 255,
                      "a key's name is longer than 255 bytes"));
    } else if (request instanceof DynamoDbRequest) {
      check(new Action(request));
    }
  }

  /** Learns a table's keys from any response that describes it. */
  @Override
  public void afterExecution(Context.AfterExecution context, ExecutionAttributes attributes) {
    for (String member : List.of("Table", "TableDescription")) {
      if (Fields.get(context.response(), member) instanceof TableDescription table) {
        TABLES.put(table.tableName(), new TableKeys(table));
      }
    }
  }

  private static void checkGroup(List<Action> actions, int limit) {
    require(
        !actions.isEmpty() && actions.size() <= limit,
        actions.size() + " actions, where 1 to " + limit + " are allowed");
    var items = new HashSet<List<?>>();
    for (Action action : actions) {
      check(action);
      TableKeys keys = TABLES.get(action.table());
      if (keys != null) {
        List<AttributeValue> key = keys.keyOf(action.itemOrKey());
        require(items.add(List.of(action.table(), key)), "two actions on the item " + key);
      }
    }
  }

  private static void check(Action action) {
    Map<String, AttributeValue> item = action.itemOrKey();
    Values.check(item);
    require(Values.size(item) <= Values.MAX_ITEM_BYTES, "the item is over 400 KB");
    require(
        !(Fields.get(action.body(), "Limit") instanceof Integer limit) || limit > 0,
        "the limit is below 1");
    Expressions expressions = new Expressions(action.body());
    expressions.check();
    TableKeys keys = TABLES.get(action.table());
    if (keys != null) {
      item.forEach(keys::checkAttribute);
      keys.checkUpdate(expressions);
      if (action.body() instanceof QueryRequest query) {
        keys.checkQuery(query, expressions);
      } else if (action.body() instanceof ScanRequest scan) {
        keys.checkScan(scan);
      } else if (Fields.get(action.body(), "Key") != null) {
        keys.checkIsKey(item);
      }
    }
  }
}
