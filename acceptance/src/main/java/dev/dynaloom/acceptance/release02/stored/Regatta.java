// A fixture of release 0.2.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release02.stored;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.ItemCollection;
import dev.dynaloom.Member;
import dev.dynaloom.References;
import dev.dynaloom.Suppress;
import dev.dynaloom.Table;
import dev.dynaloom.TotalOf;
import dev.dynaloom.Variant;
import java.math.BigDecimal;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Has each new part of a key, and each new type of field. */
@Table(
    name = "release-regatta",
    entities = {Regatta.Race.class, Regatta.Club.class, Regatta.Boat.class, Regatta.Log.class})
@ItemCollection(
    name = "fleet",
    by = "club",
    members = {
      @Member(Regatta.Club.class),
      @Member(value = Regatta.Boat.class, name = "boats", sortBy = "number")
    })
@Suppress("DL207")
public interface Regatta {
  /** Declared in another order than that of the names. */
  enum Wind {
    LIGHT,
    FRESH,
    @Variant("gale force")
    GALE
  }

  record Card(int id, String title) {}

  @Entity
  @AccessPattern(
      name = "inWeek",
      by = "week(day)",
      sortBy = {"ordinal(wind)", "desc(start)"})
  @AccessPattern(
      name = "inQuarter",
      by = "quarter(day)",
      sortBy = {"desc(open)", "desc(ordinal(wind))", "desc(points)", "desc(fee)"})
  @AccessPattern(
      name = "titled",
      by = "prefix(title, 2)",
      sortBy = {"desc(month(start))", "desc(id)"})
  @AccessPattern(name = "alphabetical", sortBy = "prefix(ignoreCase(title), 6)", shards = 2)
  @AccessPattern(
      name = "tagged",
      by = "ignoreCase(each(tags))",
      sortBy = "desc(day)",
      returns = Card.class)
  record Race(
      @Id int id,
      String title,
      LocalDate day,
      Instant start,
      Wind wind,
      boolean open,
      long points,
      BigDecimal fee,
      Set<String> tags) {}

  /** Its name sorts after that of its boats, and its row before theirs. */
  @Entity
  @AccessPattern(name = "largest", sortBy = "desc(boats)")
  record Club(@Id String club, @TotalOf(value = Boat.class, via = "club") long boats) {}

  @Entity
  record Boat(@Id @References(Club.class) String club, @Id int number) {}

  @Entity
  record Log(
      @Id int id,
      SdkBytes bytes,
      ByteBuffer buffer,
      URI uri,
      URL url,
      Locale locale,
      Date date,
      Calendar calendar,
      OptionalInt crew,
      OptionalLong miles,
      OptionalDouble knots,
      Map<String, Object> extras,
      AttributeValue raw,
      List<@Nullable String> gaps) {}
}
