// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;

/** A numeric key, and neither a sort key nor a type attribute. */
@Table(
    name = "release-scores",
    partitionKey = "game",
    sortKey = "",
    typeAttribute = "",
    numericKeys = "game",
    entities = Scores.Score.class)
public interface Scores {
  @Entity
  record Score(@Id long game, int points) {}
}
