package dev.dynaloom.acceptance.upgrades.both;

import dev.dynaloom.Converter;

/** Merges two constants. */
final class MergeLevels implements Converter<MergeLevels.Now, MergeLevels.Before> {
  enum OldLevel {
    TRAINEE,
    JUNIOR,
    SENIOR
  }

  record Now(Office.Level level) {}

  record Before(OldLevel level) {}

  @Override
  public Before toStored(Now now) {
    return new Before(OldLevel.valueOf(now.level().name()));
  }

  @Override
  public Now fromStored(Before before) {
    return new Now(before.level() == OldLevel.SENIOR ? Office.Level.SENIOR : Office.Level.JUNIOR);
  }
}
