package dev.dynaloom.processor.internal.plan.search;

import dev.dynaloom.processor.internal.plan.key.Indexes;
import dev.dynaloom.processor.internal.plan.key.Need;
import dev.dynaloom.processor.internal.plan.key.Slot;

/** Which needs a search keeps out of the indexes that others use. */
enum Apartness {
  /** Only those that ask for it. This gives the fewest indexes. */
  OWN,
  /** Also those that read less than whole items. This gives the lowest bill. */
  NARROW;

  boolean keepsApart(Need need, Indexes indexes) {
    return indexes.givesOwnIndex(need)
        || (this == NARROW
            && need.fallback() == Slot.Kind.GLOBAL
            && indexes.widths().canBeNarrow(need));
  }
}
