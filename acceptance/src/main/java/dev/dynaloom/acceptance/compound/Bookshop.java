package dev.dynaloom.acceptance.compound;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Attribute;
import dev.dynaloom.Copy;
import dev.dynaloom.CreatedAt;
import dev.dynaloom.Default;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import dev.dynaloom.Table;
import dev.dynaloom.TenantField;
import dev.dynaloom.To;
import dev.dynaloom.TotalOf;
import dev.dynaloom.Ttl;
import dev.dynaloom.Unique;
import dev.dynaloom.Version;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Features in pairs: drafts, totals, timestamps, copies and sets of lookup rows. */
@Table(
    name = "bookshop",
    entities = {
      Bookshop.Offer.class,
      Bookshop.Press.class,
      Bookshop.Parcel.class,
      Bookshop.Transfer.class,
      Bookshop.Genre.class,
      Bookshop.Club.class,
      Bookshop.Member.class,
      Bookshop.Shelf.class,
      Bookshop.Book.class,
      Bookshop.Slip.class,
      Bookshop.Price.class
    },
    edges = {
      Bookshop.Pairing.class,
      Bookshop.Markdown.class,
      Bookshop.Imprint.class,
      Bookshop.Visit.class
    })
interface Bookshop {
  @Entity
  @History(drafts = true)
  record Shelf(
      @Id long id,
      String label,
      @TotalOf(value = Book.class, via = "shelf") long books,
      @Version long version) {}

  @Entity
  @History(drafts = true)
  @AccessPattern(name = "tagged", by = "each(tags)", returns = Spine.class)
  @AccessPattern(name = "readBy", by = "each(readers)", returns = Spine.class)
  record Book(
      @Id long id,
      @References(Shelf.class) long shelf,
      @Copy(via = "shelf") @Nullable String label,
      Set<String> tags,
      Set<String> readers,
      @CreatedAt Instant addedAt,
      @Version long version) {}

  record Spine(long id) {}

  @Entity
  record Slip(@TenantField String firm, @Id long id, @CreatedAt @Default("0") long writtenAt) {}

  @Edge(predicate = "Paired", mirrored = true)
  @AccessPattern(name = "under", by = "label")
  record Pairing(
      @From(Book.class) long one,
      @To(Book.class) long other,
      @References(Shelf.class) long shelf,
      @Copy(via = "shelf") String label) {}

  @Entity
  record Price(@Id BigDecimal amount) {}

  @Edge(predicate = "MarkedDown", mirrored = true)
  record Markdown(@From(Price.class) BigDecimal one, @To(Price.class) BigDecimal other) {}

  @Entity
  @History(drafts = true)
  record Offer(@Id long id, String buyer, @Ttl @Nullable Instant until, @Version long version) {}

  @Entity
  record Press(@Id @Attribute(asString = true) long id, Set<String> topics, short staff) {}

  @Entity
  record Parcel(
      @Id long id,
      @References(Press.class) long press,
      @Unique String code,
      @Copy(via = "press") @Nullable Set<String> topics) {}

  @Edge(predicate = "Owns")
  record Imprint(@From(Press.class) long owner, @To(Press.class) long owned) {}

  @Entity
  @History(drafts = true)
  record Genre(
      @Id long id,
      @References(Genre.class) long within,
      String name,
      @Copy(via = "within", field = "name") String heading,
      @Version long version) {}

  @Entity
  record Transfer(
      @Id long id,
      @References(Shelf.class) long source,
      @References(Shelf.class) long target,
      @Copy(via = "source", field = "label") String sourceLabel,
      @Copy(via = "target", field = "label") String targetLabel) {}

  @Entity
  @AccessPattern(name = "reading", by = "each(reads)", returns = Spine.class)
  record Club(
      @Id long id,
      long fee,
      Set<String> reads,
      Set<String> writes,
      @TotalOf(value = Member.class, via = "club", sum = "fee") long income) {}

  @Entity
  @AccessPattern(name = "reading", by = "each(reads)", returns = Spine.class)
  @AccessPattern(name = "writing", by = "each(writes)", returns = Spine.class)
  @AccessPattern(name = "liking", by = "each(likes)", returns = Spine.class)
  record Member(
      @Id long id,
      @References(Club.class) long club,
      Set<String> likes,
      @Copy(via = "club") long fee,
      @Copy(via = "club") Set<String> reads,
      @Copy(via = "club") Set<String> writes) {}

  @Edge(predicate = "Visited")
  record Visit(
      @From(Member.class) long member,
      @To(Shelf.class) long shelf,
      long times,
      @Copy(via = "member") Set<String> likes) {}
}
