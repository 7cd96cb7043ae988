package dev.dynaloom.acceptance.queries;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;

/** Patterns that send the same request for different arguments. */
@Table(name = "queries-fees", entities = Fees.Fee.class)
interface Fees {
  @Entity
  @AccessPattern(name = "byPayer", by = "prefix(payer, 3)")
  @AccessPattern(name = "anyCase", by = "ignoreCase(payer)", scan = true)
  record Fee(@Id int number, String payer) {}
}
