package dev.dynaloom.acceptance.report;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Copy;
import dev.dynaloom.Default;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.References;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import dev.dynaloom.TotalOf;
import dev.dynaloom.Ttl;
import dev.dynaloom.Unique;
import dev.dynaloom.Version;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Year;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** One of each kind of row, to hold the report and the policies to what generated code does. */
@Table(
    name = "reported",
    predicateCatalog = true,
    entities = {
      Reported.Reader.class,
      Reported.Book.class,
      Reported.Note.class,
      Reported.Rule.class,
      Reported.Visit.class,
      Reported.Mixture.class,
      Reported.Branch.class,
      Reported.Donor.class,
      Reported.Volume.class,
      Reported.Desk.class
    },
    edges = {Reported.Loan.class, Reported.Pal.class, Reported.Wish.class, Reported.Patron.class})
interface Reported {
  @Entity
  record Reader(@Id long id, String name, @Unique String email) {}

  @Entity
  @AccessPattern(name = "byAuthor", by = "author", sortBy = "title")
  @AccessPattern(name = "byShelf", by = "shelf", consistent = true)
  record Book(@Id String isbn, String title, String author, String shelf) {}

  @Entity
  @AccessPattern(name = "ofChapter", by = "chapter", sortBy = "page")
  @AccessPattern(name = "all", scan = true)
  record Note(@Id long chapter, @Id int page, @Default("") String text) {}

  @Entity
  @History(drafts = true)
  record Rule(@Id String code, @Version long version, String text) {}

  @Entity
  @Aggregate(name = "perRoom", by = "room", sum = "minutes")
  @AccessPattern(name = "busiest", of = "perRoom", sortBy = "desc(count)")
  record Visit(@Id long id, String room, int minutes, @Ttl Instant expires) {}

  @Entity
  record Mixture(
      @Id UUID id,
      BigDecimal price,
      LocalDateTime at,
      Duration length,
      Set<String> labels,
      Set<Integer> none,
      Map<String, List<Boolean>> answers,
      Payment payment,
      @Nullable String absent) {}

  sealed interface Payment {}

  record Card(String last4, Year expires) implements Payment {}

  @Edge(mirrored = true)
  record Loan(
      @From(Reader.class) long reader,
      @To(Book.class) String isbn,
      LocalDate due,
      @Copy(via = "isbn", field = "title") String title) {}

  @Edge(predicate = "Pal", mirrored = true)
  record Pal(@From(Reader.class) long one, @To(Reader.class) long other, int closeness) {}

  @Edge(predicate = "Wish", enforced = false)
  record Wish(@From(Reader.class) long reader, @To(Book.class) String isbn) {}

  @Entity
  @AccessPattern(name = "largest", by = "city", sortBy = "desc(volumes)")
  record Branch(
      @Id long id,
      String city,
      String phone,
      @TotalOf(value = Volume.class, via = "branchId") long volumes,
      @TotalOf(value = Volume.class, via = "branchId", sum = "price", when = "lost = false")
          long worth) {}

  @Entity
  record Donor(@Id long id, String name) {}

  @Entity
  @AccessPattern(name = "inCity", by = "city")
  record Volume(
      @Id long id,
      @References(Branch.class) long branchId,
      @References(Donor.class) @Nullable Long donorId,
      long price,
      boolean lost,
      String state,
      @Copy(via = "branchId", eventual = true) String city,
      @Copy(via = "donorId", field = "name") @Nullable String donorName) {}

  @Entity
  record Desk(@Id @References(Branch.class) long branchId, @Id int number, String label) {}

  @Edge(mirrored = true)
  record Patron(
      @From(Donor.class) long donorId,
      @To(Branch.class) long branchId,
      @Copy(via = "branchId") String phone) {}
}
