package dev.dynaloom.acceptance.report;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Converter;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Restricted;
import dev.dynaloom.Table;
import dev.dynaloom.UpgradedBy;

/**
 * Changes that wait for finish: {@code Heading} has gained the body, and two texts have become
 * numbers.
 */
@Table(name = "reshaped", entities = Reshaped.Sheet.class)
@SuppressWarnings("SameNameButDifferent") // Each converter has its own Now and Before.
interface Reshaped {
  record Heading(long id, String title, String body) {}

  @Entity
  @AccessPattern(name = "ofTopic", by = "topic", returns = Heading.class)
  @AccessPattern(name = "inTray", by = "tray", returns = Heading.class, consistent = true)
  @UpgradedBy({PagesAsNumber.class, PinAsNumber.class})
  record Sheet(
      @Id long id,
      String topic,
      String tray,
      String title,
      String body,
      int pages,
      @Restricted(to = "staff") int pin) {}

  final class PagesAsNumber implements Converter<PagesAsNumber.Now, PagesAsNumber.Before> {
    record Now(int pages) {}

    record Before(String pages) {}

    @Override
    public Before toStored(Now now) {
      return new Before(Integer.toString(now.pages()));
    }

    @Override
    public Now fromStored(Before before) {
      return new Now(Integer.parseInt(before.pages()));
    }
  }

  final class PinAsNumber implements Converter<PinAsNumber.Now, PinAsNumber.Before> {
    record Now(int pin) {}

    record Before(String pin) {}

    @Override
    public Before toStored(Now now) {
      return new Before(Integer.toString(now.pin()));
    }

    @Override
    public Now fromStored(Before before) {
      return new Now(Integer.parseInt(before.pin()));
    }
  }
}
