package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.layout.PatternLayout;

/** Says what a pattern does while its keys are being backfilled. */
final class Meanwhile {
  private Meanwhile() {}

  static String of(PatternLayout pattern) {
    if (pattern.standIns().isEmpty()) {
      return pattern.name() + " is refused until the backfill is complete.";
    }
    PatternLayout standIn = pattern.standIns().get(0);
    boolean losesConsistency = pattern.index() == null && standIn.index() != null;
    return pattern.name()
        + " reads its old keys"
        + (standIn.fetches() ? ", and each result by a batch get," : "")
        + " until the backfill is complete"
        + (losesConsistency ? "; only consistent() must wait for that." : ".");
  }
}
