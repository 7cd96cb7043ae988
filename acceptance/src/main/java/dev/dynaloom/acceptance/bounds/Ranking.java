package dev.dynaloom.acceptance.bounds;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Index;
import dev.dynaloom.Keys;
import dev.dynaloom.Table;

/** Hand-made keys, on which a row can lie exactly on a range's bound. */
@Table(
    name = "bounds-ranking",
    partitionKey = "game",
    sortKey = "player",
    indexes = @Index(name = "ByGrade", partitionKey = "game", sortKey = "grade"),
    entities = Ranking.Entry.class)
interface Ranking {
  @Entity
  @Keys(partition = "{game}", sort = "{player}")
  @AccessPattern(name = "players", by = "game", sortBy = "player")
  @AccessPattern(name = "graded", by = "game", sortBy = "grade")
  record Entry(@Id String game, @Id String player, String grade) {}
}
