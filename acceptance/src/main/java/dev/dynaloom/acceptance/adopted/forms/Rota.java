package dev.dynaloom.acceptance.adopted.forms;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Attribute;
import dev.dynaloom.Copy;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Index;
import dev.dynaloom.Keys;
import dev.dynaloom.Nullable;
import dev.dynaloom.References;
import dev.dynaloom.Table;
import dev.dynaloom.Unique;
import java.time.Instant;

/** Unique times that only keys hold, and of which those keys keep more or less. */
@Table(
    name = "adopted-rota",
    indexes = {
      @Index(name = "Days", partitionKey = "dayPk", sortKey = "daySk"),
      @Index(name = "Minutes", partitionKey = "minutePk", sortKey = "minuteSk")
    },
    entities = {Rota.Site.class, Rota.Visit.class, Rota.Watch.class})
interface Rota {
  @Entity
  record Site(@Id long id, String zone, @Nullable String gate) {}

  @Entity
  @Keys(partition = "VISIT#{id}", sort = "VISIT")
  @Keys(index = "Days", partition = "VISITS", sort = "{at:yyyyMMdd}")
  @Keys(index = "Minutes", partition = "GUIDE#{guide}", sort = "{at:yyyyMMddHHmm}")
  @AccessPattern(name = "latest", by = "team", sortBy = "desc(at)", consistent = true)
  @AccessPattern(name = "inHour", by = "hour(at)")
  record Visit(
      @Id long id,
      String team,
      @Nullable String guide,
      @Unique @Attribute(keyOnly = true) Instant at) {}

  @Entity
  @Keys(partition = "WATCH#{id}", sort = "WATCH")
  @Keys(index = "Days", partition = "ZONE#{zone}", sort = "{at:yyyyMMdd}")
  @Keys(index = "Minutes", partition = "GATE#{gate}", sort = "{at:yyyyMMddHHmm}")
  record Watch(
      @Id long id,
      @References(Site.class) long site,
      @Copy(via = "site") String zone,
      @Copy(via = "site") @Nullable String gate,
      @Unique @Attribute(keyOnly = true) Instant at) {}
}
