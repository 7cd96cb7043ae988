package dev.dynaloom.acceptance.adopted.forms;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Index;
import dev.dynaloom.Table;

/** An index whose keys have several attributes each. */
@Table(
    name = "adopted-tournaments",
    partitionKey = "id",
    sortKey = "",
    typeAttribute = "",
    numericKeys = "round",
    indexes =
        @Index(
            name = "ByRegion",
            partitionKey = {"tournament", "region"},
            sortKey = {"round", "bracket"}),
    entities = Tournaments.Match.class)
interface Tournaments {
  @Entity
  @AccessPattern(
      name = "inRegion",
      by = {"tournament", "region"},
      sortBy = {"round", "bracket"})
  record Match(@Id String id, String tournament, String region, int round, String bracket) {}
}
