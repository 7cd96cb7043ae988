package dev.dynaloom.acceptance.upgrades.both;

import dev.dynaloom.Converter;
import java.time.LocalTime;

/** Merges a pair of fields. */
final class JoinTime implements Converter<JoinTime.Now, JoinTime.Before> {

  record Now(LocalTime at) {}

  record Before(int hour, int minute) {}

  @Override
  public Before toStored(Now now) {
    return new Before(now.at().getHour(), now.at().getMinute());
  }

  @Override
  public Now fromStored(Before before) {
    return new Now(LocalTime.of(before.hour(), before.minute()));
  }
}
