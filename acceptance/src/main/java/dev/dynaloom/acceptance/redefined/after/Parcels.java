package dev.dynaloom.acceptance.redefined.after;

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

/** More keys hold its key-only fields, and the one that held the whole time is leaving. */
@Table(
    name = "parcels-after",
    indexes = {
      @Index(name = "States", partitionKey = "statePk", sortKey = "stateSk"),
      @Index(name = "Days", partitionKey = "dayPk", sortKey = "daySk"),
      @Index(name = "Depots", partitionKey = "depotPk", sortKey = "depotSk")
    },
    entities = Parcels.Parcel.class)
@Suppress({"DL207", "DL208", "DL211", "DL306"})
public interface Parcels {
  @Entity
  @Keys(partition = "PARCEL#{id}", sort = "PARCEL")
  @Keys(index = "States", partition = "STATES", sort = "{state}")
  @Keys(index = "Days", partition = "DAYS", sort = "{at:yyyyMMdd}")
  @Keys(index = "Depots", partition = "DEPOT#{depot}", sort = "{state}")
  @AccessPattern(name = "byState", by = "state", sortBy = "depot")
  @AccessPattern(name = "byTime", by = "depot", sortBy = "at", shards = 2)
  record Parcel(
      @Id long id,
      String depot,
      @Attribute(keyOnly = true) @Nullable String state,
      @Attribute(keyOnly = true) Instant at) {}
}
