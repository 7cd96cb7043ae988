package dev.dynaloom.acceptance.redefined.after;

import dev.dynaloom.Aggregate;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.Ttl;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Its one type has begun to expire. */
@Table(name = "booth-after", entities = Booth.Pass.class)
public interface Booth {
  @Entity
  @Aggregate(name = "sold", sum = "price")
  record Pass(@Id long id, long price, @Ttl @Nullable Instant until) {}
}
