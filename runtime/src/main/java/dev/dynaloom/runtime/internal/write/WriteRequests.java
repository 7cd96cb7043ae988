package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Placeholders;
import dev.dynaloom.runtime.internal.request.SendOnce;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.AwsRequestOverrideConfiguration;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;
import software.amazon.awssdk.services.dynamodb.model.ReturnValue;
import software.amazon.awssdk.services.dynamodb.model.ReturnValuesOnConditionCheckFailure;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/** Puts row writes into the SDK's requests. A failed condition always brings back the row. */
final class WriteRequests {
  private static final ReturnValuesOnConditionCheckFailure OLD_ROW =
      ReturnValuesOnConditionCheckFailure.ALL_OLD;

  private WriteRequests() {}

  static PutItemRequest put(RowWrite row) {
    Session session = row.session();
    Parts parts = Parts.of(row);
    return PutItemRequest.builder()
        .tableName(session.table())
        .item(row.item())
        .conditionExpression(parts.condition())
        .expressionAttributeNames(parts.names())
        .expressionAttributeValues(parts.values())
        .returnValuesOnConditionCheckFailure(OLD_ROW)
        .returnConsumedCapacity(session.requests().capacity())
        .overrideConfiguration(sending(row))
        .build();
  }

  static UpdateItemRequest update(RowWrite row, boolean returnRow) {
    Session session = row.session();
    Parts parts = Parts.of(row);
    return UpdateItemRequest.builder()
        .tableName(session.table())
        .key(session.schema().attributesOf(row.key()))
        .updateExpression(parts.update())
        .conditionExpression(parts.condition())
        .expressionAttributeNames(parts.names())
        .expressionAttributeValues(parts.values())
        .returnValues(returnRow ? ReturnValue.ALL_NEW : null)
        .returnValuesOnConditionCheckFailure(OLD_ROW)
        .returnConsumedCapacity(session.requests().capacity())
        .overrideConfiguration(sending(row))
        .build();
  }

  static DeleteItemRequest delete(RowWrite row, boolean returnRow) {
    Session session = row.session();
    Parts parts = Parts.of(row);
    return DeleteItemRequest.builder()
        .tableName(session.table())
        .key(session.schema().attributesOf(row.key()))
        .conditionExpression(parts.condition())
        .expressionAttributeNames(parts.names())
        .expressionAttributeValues(parts.values())
        .returnValuesOnConditionCheckFailure(OLD_ROW)
        .returnConsumedCapacity(session.requests().capacity())
        .returnValues(returnRow ? ReturnValue.ALL_OLD : null)
        .overrideConfiguration(sending(row))
        .build();
  }

  static TransactWriteItemsRequest transaction(Session session, List<RowWrite> rows, String token) {
    return TransactWriteItemsRequest.builder()
        .transactItems(rows.stream().map(WriteRequests::action).toList())
        .clientRequestToken(token)
        .returnConsumedCapacity(session.requests().capacity())
        .build();
  }

  private static @Nullable AwsRequestOverrideConfiguration sending(RowWrite row) {
    return row.resend() == RowWrite.Resend.NEVER ? SendOnce.CONFIGURATION : null;
  }

  private static TransactWriteItem action(RowWrite row) {
    Session session = row.session();
    Parts parts = Parts.of(row);
    String table = session.table();
    Map<String, AttributeValue> key = session.schema().attributesOf(row.key());
    TransactWriteItem.Builder action = TransactWriteItem.builder();
    return (switch (row.kind()) {
          case PUT ->
              action.put(
                  put ->
                      put.tableName(table)
                          .item(row.item())
                          .conditionExpression(parts.condition())
                          .expressionAttributeNames(parts.names())
                          .expressionAttributeValues(parts.values())
                          .returnValuesOnConditionCheckFailure(OLD_ROW));
          case UPDATE ->
              action.update(
                  update ->
                      update
                          .tableName(table)
                          .key(key)
                          .updateExpression(parts.update())
                          .conditionExpression(parts.condition())
                          .expressionAttributeNames(parts.names())
                          .expressionAttributeValues(parts.values())
                          .returnValuesOnConditionCheckFailure(OLD_ROW));
          case DELETE ->
              action.delete(
                  delete ->
                      delete
                          .tableName(table)
                          .key(key)
                          .conditionExpression(parts.condition())
                          .expressionAttributeNames(parts.names())
                          .expressionAttributeValues(parts.values())
                          .returnValuesOnConditionCheckFailure(OLD_ROW));
          case CHECK ->
              action.conditionCheck(
                  check ->
                      check
                          .tableName(table)
                          .key(key)
                          .conditionExpression(parts.condition())
                          .expressionAttributeNames(parts.names())
                          .expressionAttributeValues(parts.values())
                          .returnValuesOnConditionCheckFailure(OLD_ROW));
        })
        .build();
  }

  private record Parts(
      @Nullable String update,
      @Nullable String condition,
      @Nullable Map<String, String> names,
      @Nullable Map<String, AttributeValue> values) {
    static Parts of(RowWrite row) {
      Placeholders placeholders = Placeholders.sharingValues();
      String update =
          row.kind() == RowWrite.Kind.UPDATE ? Change.render(row.changes(), placeholders) : null;
      String condition = row.renderCondition(placeholders);
      return new Parts(update, condition, placeholders.names(), placeholders.values());
    }
  }
}
