package dev.dynaloom.runtime;

import java.time.Duration;
import java.util.Optional;

/**
 * One call of the SDK's client, for logs and metrics.
 *
 * @param name the call that it served, as the report and the workload name it: {@code
 *     Order.byCustomer}
 * @param operation DynamoDB's name for it, such as {@code Query}
 * @param retries how many calls Dynaloom made for the same purpose before this one. The SDK's own
 *     retries are within the duration
 * @param capacityUnits what DynamoDB says that it consumed, indexes included; 0 after a failure
 * @param table its name in DynamoDB; for a transaction, that of the table that began it
 * @param index the index that a query read
 * @param rowsRead the stored rows that a read found, before DynamoDB's filter; 0 for a write and
 *     after a failure
 * @param rowsReturned those of them that DynamoDB sent. Dynaloom may still drop some, such as
 *     expired ones
 */
public record RequestEvent(
    String name,
    String operation,
    Duration duration,
    int retries,
    double capacityUnits,
    Optional<Throwable> failure,
    String table,
    Optional<String> index,
    int rowsRead,
    int rowsReturned) {

  /** An event with an empty table name, no index and no rows. */
  public RequestEvent(
      String name,
      String operation,
      Duration duration,
      int retries,
      double capacityUnits,
      Optional<Throwable> failure) {
    this(name, operation, duration, retries, capacityUnits, failure, "", Optional.empty(), 0, 0);
  }
}
