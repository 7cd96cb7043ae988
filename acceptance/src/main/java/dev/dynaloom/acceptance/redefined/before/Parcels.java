package dev.dynaloom.acceptance.redefined.before;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Attribute;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Index;
import dev.dynaloom.Keys;
import dev.dynaloom.Nullable;
import dev.dynaloom.Suppress;
import dev.dynaloom.Table;
import java.time.Instant;

/** Its parcels have two key-only fields. */
@Table(
    name = "parcels-before",
    indexes = {
      @Index(name = "States", partitionKey = "statePk", sortKey = "stateSk"),
      @Index(name = "Days", partitionKey = "dayPk", sortKey = "daySk"),
      @Index(name = "Depots", partitionKey = "depotPk", sortKey = "depotSk")
    },
    entities = Parcels.Parcel.class)
@Suppress({"DL207", "DL208", "DL211"})
public interface Parcels {
  @Entity
  @Keys(partition = "PARCEL#{id}", sort = "PARCEL")
  @Keys(index = "States", partition = "STATES", sort = "{state}")
  @Keys(index = "Days", partition = "DAYS", sort = "{at:yyyyMMdd}")
  @AccessPattern(name = "byTime", by = "depot", sortBy = "at", ownIndex = true)
  record Parcel(
      @Id long id,
      String depot,
      @Attribute(keyOnly = true) @Nullable String state,
      @Attribute(keyOnly = true) Instant at) {}
}
