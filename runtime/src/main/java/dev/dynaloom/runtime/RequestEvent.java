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
 */
public record RequestEvent(
    String name,
    String operation,
    Duration duration,
    int retries,
    double capacityUnits,
    Optional<Throwable> failure) {}
