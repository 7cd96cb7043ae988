package dev.dynaloom.acceptance.adopted.forms;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Index;
import dev.dynaloom.Table;

/** Numeric keys, in the table and in an index. */
@Table(
    name = "adopted-scores",
    partitionKey = "game",
    sortKey = "round",
    typeAttribute = "",
    numericKeys = {"game", "round", "points"},
    indexes = @Index(name = "Best", partitionKey = "player", sortKey = "points"),
    entities = Scores.Score.class)
interface Scores {
  @Entity
  @AccessPattern(name = "ofGame", by = "game", sortBy = "round")
  @AccessPattern(name = "byPlayer", by = "player", sortBy = "points")
  record Score(@Id long game, @Id int round, String player, int points) {}
}
