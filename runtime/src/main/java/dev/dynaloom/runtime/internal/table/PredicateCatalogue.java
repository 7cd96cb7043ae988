package dev.dynaloom.runtime.internal.table;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.request.Api;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;

/** Writes the rows of the predicate catalogue that the table lacks. */
public final class PredicateCatalogue {
  private PredicateCatalogue() {}

  public static Op<Op.Nothing> write(Session session, String name) {
    return Op.<Layout.CatalogueRow, Op.Nothing>each(
            session.layout().catalogue(),
            session.options().parallelism(),
            predicate -> putIfAbsent(session, name, predicate))
        .discard();
  }

  private static Op<Op.Nothing> putIfAbsent(
      Session session, String name, Layout.CatalogueRow predicate) {
    RowKey key = new RowKey(predicate.partitionKey(), predicate.sortKey());
    Map<String, AttributeValue> row = session.schema().internalRow(Bookkeeping.CATALOGUE_KIND, key);
    row.put(Bookkeeping.PREDICATE, AttributeValues.string(predicate.predicate()));
    PutItemRequest request =
        PutItemRequest.builder()
            .tableName(session.table())
            .item(row)
            // What a user has added to the row stays.
            .conditionExpression("attribute_not_exists(#key)")
            .expressionAttributeNames(Map.of("#key", session.schema().partitionKey()))
            .returnConsumedCapacity(session.requests().capacity())
            .build();
    return session
        .requests()
        .send(name, Api.PUT_ITEM, request)
        .discard()
        .recover(
            failure -> {
              if (failure instanceof ConditionalCheckFailedException) {
                return Op.NOTHING;
              }
              throw failure;
            });
  }
}
