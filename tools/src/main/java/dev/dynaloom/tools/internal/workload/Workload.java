package dev.dynaloom.tools.internal.workload;

import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.value.Value;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a workload file says. What it leaves out is null or absent here, and estimates state what
 * they assume in its place.
 *
 * @param types by stored type name
 * @param calls by operation name
 * @param budget dollars a month
 */
public record Workload(
    Map<String, Data> types,
    Tenancy tenants,
    Map<String, Calls> calls,
    Prices prices,
    Deployment deployment,
    List<Role> roles,
    @Nullable Double budget,
    Location budgetLocation) {
  public static final int HOURS_A_MONTH = 730;

  public static final Workload NONE =
      new Workload(
          Map.of(),
          Tenancy.UNKNOWN,
          Map.of(),
          Prices.DEFAULT,
          Deployment.DEFAULT,
          List.of(),
          null,
          Location.NONE);

  public Data data(String type) {
    return types.getOrDefault(type, Data.UNKNOWN);
  }

  /** Whether estimates and the report list the operation. */
  public boolean isEstimated(ApiOperation operation) {
    return operation.kind().hasCost()
        && (!operation.kind().isPricedOnRequest() || calls.containsKey(operation.name()));
  }

  public Calls calls(String operation) {
    return calls.getOrDefault(operation, Calls.UNKNOWN);
  }

  /**
   * The stored values of one type.
   *
   * @param size the bytes of a typical main row
   * @param fields by attribute, or by a bucket of one such as {@code day(at)}
   * @param samples each with the attributes that the file gives; null to have some made up
   */
  public record Data(
      @Nullable Double count,
      @Nullable Integer size,
      @Nullable Integer maxSize,
      Map<String, Spread> fields,
      @Nullable List<Sample> samples,
      Location location) {
    static final Data UNKNOWN = new Data(null, null, null, Map.of(), null, Location.NONE);

    public Spread field(String name) {
      return fields.getOrDefault(name, new Spread(null, null, null, null));
    }
  }

  /**
   * The values of one field.
   *
   * @param hottest the share of items and of traffic that goes to its most common value
   */
  public record Spread(
      @Nullable Double distinct,
      @Nullable Double hottest,
      @Nullable Integer size,
      @Nullable Double members) {}

  /**
   * The table's tenants.
   *
   * @param largest the share of items and of traffic that is the largest one's
   * @param tag the IAM principal tag that holds a tenant's id
   */
  public record Tenancy(@Nullable Double count, @Nullable Double largest, String tag) {
    static final Tenancy UNKNOWN = new Tenancy(null, null, "tenant");
  }

  /** One sample value, by attribute. */
  public record Sample(Map<String, Value> attributes, Location location) {}

  /**
   * The use of one operation.
   *
   * @param rate calls a second, on average
   * @param peak calls a second, at the busiest time
   * @param items the items that a call returns
   * @param filterKeeps the share of the items read that the caller's filter lets through
   * @param matchingItems the share of stored items that are in a sparse pattern
   * @param matchingWrites the share of writes whose item is in a sparse pattern
   * @param changes the attributes that a write changes; null for all
   */
  public record Calls(
      double rate,
      double peak,
      @Nullable Double items,
      boolean consistent,
      double filterKeeps,
      double matchingItems,
      double matchingWrites,
      @Nullable List<String> changes,
      List<String> adds,
      Location location) {
    static final Calls UNKNOWN =
        new Calls(0, 0, null, false, 1, 1, 1, null, List.of(), Location.NONE);
  }

  /** Dollars per million request units, per capacity unit and hour, and per GB and month. */
  public record Prices(
      double millionReads,
      double millionWrites,
      double readCapacityHour,
      double writeCapacityHour,
      double gigabyteMonth) {
    /** The Standard table class in us-east-1, in 2026. */
    public static final Prices DEFAULT = new Prices(0.125, 0.625, 0.00013, 0.00065, 0.25);
  }

  /**
   * How the exported table is set up.
   *
   * @param utilization the share of provisioned capacity that auto scaling aims to use
   */
  public record Deployment(
      boolean provisioned,
      double utilization,
      boolean pointInTimeRecovery,
      boolean deletionProtection,
      String region,
      String account) {
    static final Deployment DEFAULT = new Deployment(false, 0.7, true, true, "*", "*");
  }

  /**
   * Whoever calls these operations, and no others.
   *
   * @param tenant whether it does so for one tenant, which its principal's tag names
   */
  public record Role(
      String name, List<ApiOperation> operations, boolean tenant, Location location) {}
}
