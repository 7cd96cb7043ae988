package dev.dynaloom.acceptance.published.devicelog;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.Table;
import java.time.Instant;

@Table(name = "published-devicelog", entities = DeviceLog.Log.class)
interface DeviceLog {
  @Entity
  @AccessPattern(
      name = "ofDevice",
      by = {"device", "state"},
      sortBy = "at")
  @AccessPattern(name = "byOperator", by = "operator", sortBy = "at")
  @AccessPattern(
      name = "escalatedTo",
      by = "supervisor",
      sortBy = {"state", "day(at)"})
  record Log(
      @Id long device,
      @Id String state,
      @Id Instant at,
      String operator,
      @Nullable String supervisor) {}
}
