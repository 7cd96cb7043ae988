package dev.dynaloom.acceptance.release;

import dev.dynaloom.CreatedAt;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.UpdatedAt;
import java.time.Instant;

/** The annotations for timestamps, on a model with as few generated members as can be. */
@Table(name = "release-tally", entities = Tally.Mark.class)
interface Tally {
  @Entity
  record Mark(@Id long id, @CreatedAt Instant createdAt, @UpdatedAt long updatedAt) {}
}
