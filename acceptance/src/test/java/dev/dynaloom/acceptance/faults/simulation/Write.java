package dev.dynaloom.acceptance.faults.simulation;

import dev.dynaloom.acceptance.faults.RawRows;
import dev.dynaloom.runtime.ItemKey;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/**
 * A request that the engine has applied.
 *
 * @param rows the rows that it changed, deleted ones included
 * @param isPlainPut whether a resend may apply it again, once its row has been deleted
 */
record Write(Set<RawRows.Key> rows, Set<RawRows.Key> deleted, boolean isPlainPut) {
  static Write of(DynamoDbRequest request) {
    Write write = new Write(new HashSet<>(), new HashSet<>(), request instanceof PutItemRequest);
    if (request instanceof PutItemRequest put) {
      write.rows.add(RawRows.Key.of(put.item()));
    } else if (request instanceof UpdateItemRequest update) {
      write.rows.add(RawRows.Key.of(update.key()));
    } else if (request instanceof DeleteItemRequest delete) {
      write.deleted.add(RawRows.Key.of(delete.key()));
    } else if (request instanceof TransactWriteItemsRequest transaction) {
      for (TransactWriteItem action : transaction.transactItems()) {
        if (action.put() != null) {
          write.rows.add(RawRows.Key.of(action.put().item()));
        } else if (action.update() != null) {
          write.rows.add(RawRows.Key.of(action.update().key()));
        } else if (action.delete() != null) {
          write.deleted.add(RawRows.Key.of(action.delete().key()));
        }
      }
    }
    write.rows.addAll(write.deleted);
    return write;
  }

  static Set<String> tablesOf(DynamoDbRequest request) {
    return request instanceof TransactWriteItemsRequest transaction
        ? transaction.transactItems().stream().map(Write::tableOf).collect(Collectors.toSet())
        : Set.of(request.getValueForField("TableName", String.class).orElseThrow());
  }

  private static String tableOf(TransactWriteItem action) {
    if (action.put() != null) {
      return action.put().tableName();
    }
    if (action.update() != null) {
      return action.update().tableName();
    }
    return action.delete() != null
        ? action.delete().tableName()
        : action.conditionCheck().tableName();
  }

  boolean changes(ItemKey<?> key) {
    return rows.contains(new RawRows.Key(key.partitionKey(), key.sortKey()));
  }

  boolean changesOnly(ItemKey<?> key) {
    return rows.size() == 1 && changes(key);
  }

  boolean deletes(ItemKey<?> key) {
    return deleted.contains(new RawRows.Key(key.partitionKey(), key.sortKey()));
  }
}
