package dev.dynaloom.acceptance.adopted.forms;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Attribute;
import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.Id;
import dev.dynaloom.Index;
import dev.dynaloom.Keys;
import dev.dynaloom.Nullable;
import dev.dynaloom.References;
import dev.dynaloom.Suppress;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import dev.dynaloom.Unique;
import java.time.Instant;

/** Unique times that only keys hold, and of which those keys keep more or less. */
@Table(
    name = "adopted-rota",
    indexes = {
      @Index(name = "Days", partitionKey = "dayPk", sortKey = "daySk"),
      @Index(name = "Minutes", partitionKey = "minutePk", sortKey = "minuteSk")
    },
    entities = {Rota.Site.class, Rota.Visit.class, Rota.Watch.class},
    edges = Rota.Round.class)
@Suppress({"DL207", "DL208", "DL211", "DL318"})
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
  record Watch(
      @Id long id,
      @References(Site.class) long site,
      @Copy(via = "site") String zone,
      @Unique @Attribute(keyOnly = true) Instant at) {}

  @Edge
  @Keys(partition = "ROUND#{from}", sort = "ROUND#{to}")
  @Keys(index = "Days", partition = "ROUNDS", sort = "{at:yyyyMMdd}")
  @Keys(index = "Minutes", partition = "GATE#{gate}", sort = "{at:yyyyMMddHHmm}")
  @AccessPattern(name = "latest", by = "to", sortBy = "desc(at)")
  record Round(
      @From(Site.class) long from,
      @To(Site.class) long to,
      @Copy(via = "to") @Nullable String gate,
      @Attribute(keyOnly = true) Instant at) {}
}
