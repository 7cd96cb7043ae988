package dev.dynaloom.acceptance.plainkeys;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Suppress;
import dev.dynaloom.Table;
import java.math.BigInteger;

/** Its one template fits every key that the table can have. */
@Table(
    name = "tallies",
    enhancedClient = true,
    typeAttribute = "",
    partitionKey = "id",
    sortKey = "",
    numericKeys = "id",
    entities = Tallies.Tally.class)
@Suppress("DL211")
interface Tallies {
  @Entity
  @AccessPattern(name = "all", scan = true)
  @AccessPattern(name = "top", sortBy = "desc(score)", shards = 2)
  record Tally(@Id BigInteger id, int score) {}
}
