package dev.dynaloom.runtime;

import java.util.List;
import java.util.Optional;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;

/**
 * What a query would send.
 *
 * @param pattern its name, as in the report
 * @param operation {@code Query} or {@code Scan}
 * @param index empty for the table
 * @param keyConditions one for each shard, with the values written in; none for a scan
 * @param filter what DynamoDB tests after reading a row
 * @param localFilter what Dynaloom tests, because DynamoDB cannot
 * @param requests the first request for each shard or segment
 */
public record Explanation(
    String pattern,
    String operation,
    Optional<String> index,
    List<String> keyConditions,
    Optional<String> filter,
    Optional<String> localFilter,
    List<DynamoDbRequest> requests) {

  /** Copies the lists. */
  public Explanation {
    keyConditions = List.copyOf(keyConditions);
    requests = List.copyOf(requests);
  }

  /** One line, which shows the first shard's condition. */
  @Override
  public String toString() {
    return pattern
        + ": "
        + operation
        + " "
        + index.orElse("the table")
        + (keyConditions.isEmpty() ? "" : " where " + keyConditions.get(0))
        + filter.map(text -> ", filter " + text).orElse("")
        + localFilter.map(text -> ", local filter " + text).orElse("")
        + (requests.size() == 1 ? "" : " (" + requests.size() + " requests)");
  }
}
