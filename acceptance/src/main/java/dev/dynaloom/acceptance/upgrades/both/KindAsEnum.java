package dev.dynaloom.acceptance.upgrades.both;

import dev.dynaloom.Converter;
import java.util.Locale;

/** Gives a field another type. It fails on text that names no kind. */
final class KindAsEnum implements Converter<KindAsEnum.Now, KindAsEnum.Before> {

  record Now(Office.Kind kind) {}

  record Before(String kind) {}

  @Override
  public Before toStored(Now now) {
    return new Before(now.kind().name().toLowerCase(Locale.ROOT));
  }

  @Override
  public Now fromStored(Before before) {
    return new Now(Office.Kind.valueOf(before.kind().toUpperCase(Locale.ROOT)));
  }
}
