// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.AppendOnly;
import dev.dynaloom.Attribute;
import dev.dynaloom.Copy;
import dev.dynaloom.Default;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.ItemCollection;
import dev.dynaloom.Member;
import dev.dynaloom.Nullable;
import dev.dynaloom.Restricted;
import dev.dynaloom.Suppress;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import dev.dynaloom.Ttl;
import dev.dynaloom.Unique;
import dev.dynaloom.Version;
import dev.dynaloom.Via;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Derived keys, and every kind of row. */
@Table(
    name = "release-festival",
    predicateCatalog = true,
    stream = true,
    converters = Sample.CurrencyCode.class,
    entities = {
      Festival.Person.class,
      Festival.Band.class,
      Stage.class,
      Festival.Order.class,
      Festival.Line.class,
      Festival.Slot.class,
      Festival.Reading.class,
      Festival.Rule.class,
      Sample.class
    },
    edges = {
      Festival.Friend.class,
      Festival.Follow.class,
      Festival.Fan.class,
      Festival.Gig.class,
      Festival.Glance.class,
      Festival.Meeting.class,
      Festival.Gift.class,
      Festival.Tip.class
    })
@ItemCollection(
    name = "orderDetails",
    by = "orderId",
    consistent = true,
    members = {
      @Member(Festival.Order.class),
      @Member(value = Festival.Line.class, name = "lines", by = "order", sortBy = "number")
    })
@ItemCollection(
    name = "inbox",
    by = "customer",
    members = {
      @Member(value = Festival.Person.class, by = "id"),
      @Member(value = Festival.Order.class, name = "open", when = "status = OPEN")
    })
public interface Festival {
  enum Status {
    OPEN,
    SHIPPED
  }

  /** The pattern {@code byName} came after the first rows, so this type is at revision 2. */
  @Entity
  @AccessPattern(name = "byName", by = "name")
  record Person(
      @Id long id,
      String name,
      @Unique(ignoreCase = true, namespace = "email") String email,
      @Restricted(to = "medic") @Nullable String allergy,
      @Default("10") int points,
      Set<String> skills,
      List<String> notes) {}

  @Entity(type = "Group", accessor = "bands", keyClass = "BandId")
  record Band(
      @Id String code,
      @Attribute(name = "label") String title,
      @Unique(ignoreCase = true, namespace = "email") Optional<String> contact) {}

  @Entity
  @AccessPattern(
      name = "byCustomer",
      by = "customer",
      sortBy = {"status", "placedAt"})
  @AccessPattern(name = "open", when = "status = OPEN", sortBy = "placedAt", shards = 4)
  @AccessPattern(name = "byCourier", by = "courier", returns = OrderSummary.class)
  @AccessPattern(name = "byReference", by = "reference", consistent = true)
  @AccessPattern(name = "all", scan = true)
  @Aggregate(name = "perCustomer", by = "customer", sum = "total")
  record Order(
      @Id UUID orderId,
      long customer,
      Status status,
      Instant placedAt,
      String reference,
      @Nullable String courier,
      BigDecimal total,
      @Version int version) {}

  record OrderSummary(UUID orderId, BigDecimal total) {}

  @Entity
  record Line(@Id UUID order, @Id int number, String product) {}

  @Entity
  @AccessPattern(name = "ofDay", by = "day", sortBy = "number", suppress = "DL207")
  @AccessPattern(name = "byTitle", by = "day", sortBy = "title", local = true, suppress = "DL207")
  @Suppress("DL207")
  record Slot(@Id LocalDate day, @Id int number, String title) {}

  @Entity
  @AppendOnly
  @AccessPattern(
      name = "onDay",
      by = {"sensor", "day(at)"},
      sortBy = "at")
  @Aggregate(
      name = "hourly",
      by = {"sensor", "hour(at)"},
      sum = "decibels",
      min = "decibels",
      max = "decibels")
  @Aggregate(name = "yearly", by = "year(at)", suppress = "DL207")
  record Reading(@Id String sensor, @Id Instant at, double decibels, @Ttl Instant expires) {}

  @Entity
  @History(drafts = true)
  record Rule(@Id String code, @Version long version, String text) {}

  @Edge(predicate = "Friend", mirrored = true)
  record Friend(@From(Person.class) long one, @To(Person.class) long other, int closeness) {}

  @Edge(predicate = "Follows", inverse = "FollowedBy", mirrored = true)
  record Follow(@From(Person.class) long follower, @To(Person.class) long followed) {}

  @Edge(mirrored = true)
  record Fan(
      @From(value = Person.class, id = "id") long person,
      @To(Band.class) String band,
      @Copy(via = "person") String name,
      @Copy(via = "band", field = "title") String bandTitle) {}

  @Edge(predicate = "Plays", type = "Booking", accessor = "gigs", keyClass = "GigId")
  @AccessPattern(name = "byAgent", by = "agent", sortBy = "fee")
  record Gig(
      @From(Band.class) String band,
      @To(value = Stage.class, id = "site") String stageSite,
      @To(value = Stage.class, id = "number") int stageNumber,
      String agent,
      long fee) {}

  @Edge(predicate = "Saw", reverse = false, enforced = false)
  @AppendOnly
  record Glance(@From(Person.class) long person, @To(Band.class) String band) {}

  @Edge(predicate = "Met", mirrored = true)
  record Meeting(
      @From(Person.class) long one,
      @To(Person.class) long other,
      @Via(value = Band.class, id = "code") String band) {}

  @Edge(predicate = "Gave")
  record Gift(
      @From(Person.class) long person,
      @To(Band.class) String band,
      @Via(Stage.class) String site,
      @Via(Stage.class) int number) {}

  @Edge(predicate = "Tipped", mirrored = true)
  record Tip(
      @From(Band.class) String band,
      @To(Stage.class) String site,
      @To(Stage.class) int number,
      @Via(Person.class) long person) {}
}
