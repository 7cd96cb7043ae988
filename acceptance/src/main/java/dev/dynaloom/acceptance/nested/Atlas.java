package dev.dynaloom.acceptance.nested;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Attribute;
import dev.dynaloom.Copy;
import dev.dynaloom.Default;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import dev.dynaloom.Version;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Records and maps inside each other, on types that take the different write paths. */
@Table(
    name = "nested-atlas",
    entities = {Atlas.Venue.class, Atlas.Guide.class},
    edges = Atlas.Mention.class)
interface Atlas {
  record Address(
      String street,
      @Nullable @Attribute(name = "town.name") String city,
      @Default("3") int floors,
      Set<String> tags,
      @Nullable List<String> notes,
      @Nullable Map<String, Long> bells,
      @Nullable Address forward) {}

  record Code(int value) {}

  @Entity
  @AccessPattern(name = "inRegion", by = "region", returns = Sign.class)
  @AccessPattern(name = "all", scan = true)
  record Venue(
      @Id long id,
      String region,
      @Nullable Address address,
      Map<String, Integer> votes,
      @Default("") Map<String, Address> branches,
      @Nullable Map<LocalDate, Map<Code, BigDecimal>> takings,
      List<Address> former) {}

  record Sign(long id, @Nullable Address address) {}

  @Entity
  @History(drafts = true)
  @AccessPattern(name = "titled", by = "title", consistent = true)
  record Guide(
      @Id long id,
      @Version long version,
      String title,
      @Nullable Address office,
      Map<String, Integer> votes) {}

  @Edge(mirrored = true)
  record Mention(
      @From(Guide.class) long guide,
      @To(Venue.class) long venue,
      @Copy(via = "guide") @Nullable Address office,
      @Nullable Map<String, Integer> stars) {}
}
