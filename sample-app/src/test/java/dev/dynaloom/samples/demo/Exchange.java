package dev.dynaloom.samples.demo;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.GetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;

/** A read request, and the engine's response. */
public record Exchange(DynamoDbRequest request, DynamoDbResponse response) {
  private static final Pattern PLACEHOLDER = Pattern.compile("[#:]\\w+");

  /** The rows that DynamoDB charges for, whether or not a filter dropped them. */
  public int rowsRead() {
    if (response instanceof QueryResponse query) {
      return query.scannedCount();
    }
    if (response instanceof GetItemResponse get) {
      return get.hasItem() ? 1 : 0;
    }
    if (response instanceof BatchGetItemResponse batch) {
      return batch.responses().values().stream().mapToInt(List::size).sum();
    }
    throw new IllegalStateException("Neither a get nor a query: " + request);
  }

  /** The request on one line, with its placeholders filled in. */
  String describe() {
    if (request instanceof GetItemRequest get) {
      return "GetItem " + Printer.attributes(get.key());
    }
    if (request instanceof BatchGetItemRequest batch) {
      return "BatchGetItem of "
          + batch.requestItems().values().iterator().next().keys().size()
          + " keys";
    }
    QueryRequest query = (QueryRequest) request;
    return "Query "
        + Objects.requireNonNullElse(query.indexName(), "the table")
        + " where "
        + filledIn(query, query.keyConditionExpression())
        + (query.filterExpression() == null
            ? ""
            : ", filter " + filledIn(query, query.filterExpression()))
        + (query.projectionExpression() == null
            ? ""
            : ", only " + filledIn(query, query.projectionExpression()))
        + (Boolean.FALSE.equals(query.scanIndexForward()) ? ", descending" : "")
        + (query.limit() == null ? "" : ", limit " + query.limit())
        + (Boolean.TRUE.equals(query.consistentRead()) ? ", consistent" : "");
  }

  private static String filledIn(QueryRequest query, String expression) {
    return PLACEHOLDER
        .matcher(expression)
        .replaceAll(
            match ->
                Matcher.quoteReplacement(
                    match.group().startsWith("#")
                        ? query.expressionAttributeNames().get(match.group())
                        : Printer.value(query.expressionAttributeValues().get(match.group()))));
  }
}
