package dev.dynaloom.acceptance.lapsing.before;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.Ttl;
import dev.dynaloom.Unique;
import java.time.Instant;

@Table(name = "lapsing-before", entities = Passes.DayPass.class)
public interface Passes {
  @Entity
  record DayPass(@Id long id, @Unique String seat, int pence, @Ttl Instant until) {}
}
