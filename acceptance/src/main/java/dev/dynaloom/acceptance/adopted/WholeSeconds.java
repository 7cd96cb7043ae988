package dev.dynaloom.acceptance.adopted;

import dev.dynaloom.Converter;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Stores a time as the published tables do, with no fraction of a second. */
public final class WholeSeconds implements Converter<LocalDateTime, String> {
  private static final DateTimeFormatter FORMAT =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss", Locale.ROOT);

  @Override
  public String toStored(LocalDateTime value) {
    return FORMAT.format(value);
  }

  @Override
  public LocalDateTime fromStored(String stored) {
    return LocalDateTime.parse(stored);
  }
}
