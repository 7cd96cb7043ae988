package dev.dynaloom.acceptance.upgrades.both;

import dev.dynaloom.Converter;
import dev.dynaloom.Nullable;

/** Splits a field. */
final class SplitName implements Converter<SplitName.Now, SplitName.Before> {

  record Now(String first, @Nullable String last) {}

  record Before(String name) {}

  @Override
  public Before toStored(Now now) {
    return new Before(now.last() == null ? now.first() : now.first() + " " + now.last());
  }

  @Override
  public Now fromStored(Before before) {
    String[] words = before.name().split(" ", 2);
    return new Now(words[0], words.length > 1 ? words[1] : null);
  }
}
