package dev.dynaloom.acceptance.upgrades.both;

import dev.dynaloom.Converter;

/** Computes a field from two inputs. */
final class AddLabel implements Converter<AddLabel.Now, AddLabel.Before> {

  record Now(long id, int floor, String label) {}

  record Before(long id, int floor) {}

  @Override
  public Before toStored(Now now) {
    return new Before(now.id(), now.floor());
  }

  @Override
  public Now fromStored(Before before) {
    return new Now(before.id(), before.floor(), before.floor() + "." + before.id());
  }
}
