package dev.dynaloom.acceptance.redefined.before;

import dev.dynaloom.Aggregate;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;

/** Nothing in it expires. */
@Table(name = "booth-before", entities = Booth.Pass.class)
public interface Booth {
  @Entity
  @Aggregate(name = "sold", sum = "price")
  record Pass(@Id long id, long price) {}
}
