package com.example.office;

import dev.dynaloom.*;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Set;

@Table(
    name = "office",
    entities = {
      Office.Plan.class,
      Office.Team.class,
      Office.Person.class,
      Office.Memo.class,
      Office.Sale.class,
      Office.Specimen.class
    },
    edges = Office.Friend.class)
interface Office {
  @Entity
  record Plan(@Id String code, @TotalOf(value = Team.class, via = "plan") long teams) {}

  @Entity
  record Team(
      @TenantField String org,
      @Id String name,
      String title,
      @References(Plan.class) String plan,
      @References(Person.class) @Nullable Long lead,
      @TotalOf(value = Person.class, via = "team") long people) {}

  @Entity
  @AccessPattern(name = "tagged", by = "each(tags)", sortBy = "id", returns = Card.class)
  @AccessPattern(name = "joined", by = "day(joined)", sortBy = "id")
  record Person(
      @TenantField String org,
      @Id long id,
      @Unique String email,
      Set<String> tags,
      @References(Team.class) String team,
      @Copy(via = "team", field = "title") String teamTitle,
      @References(Person.class) @Nullable Long deputy,
      @Version long version,
      @CreatedAt Instant joined,
      @UpdatedAt Instant changed) {}

  record Card(long id, String email) {}

  @Edge(predicate = "Friend", mirrored = true)
  record Friend(
      @TenantField String org, @From(Person.class) long one, @To(Person.class) long other) {}

  @Entity(type = "memo")
  @History
  record Memo(
      @Id String id,
      @Attribute(name = "t") String text,
      @Version long version,
      @Ttl @Nullable Instant expires) {}

  @Entity
  @AccessPattern(name = "ofShop", by = "shop", sortBy = "at", shards = 2)
  @AccessPattern(name = "all", scan = true)
  @Aggregate(
      name = "monthly",
      by = {"shop", "month(at)"},
      sum = "price")
  @AccessPattern(name = "best", of = "monthly", by = "month(at)", sortBy = "desc(sum(price))")
  record Sale(@Id long id, String shop, Instant at, BigDecimal price) {}

  enum Colour {
    RED,
    @Variant("G")
    GREEN
  }

  sealed interface Shape {}

  record Disc(double radius, Set<Integer> holes) implements Shape {}

  record Dot() implements Shape {}

  @Entity
  record Specimen(
      @Id int id,
      String text,
      @Nullable byte[] bytes,
      @Nullable BigDecimal decimal,
      @Nullable Float single,
      @Nullable Colour colour,
      @Nullable ZonedDateTime at,
      @Nullable Set<byte[]> blobs,
      @Nullable Set<Boolean> flags,
      @Nullable List<Shape> shapes,
      @Nullable Map<String, String> labels,
      @Nullable Map<LocalDate, List<Long>> counts) {
    public Specimen {
      if (text.equals("forbidden")) {
        throw new IllegalStateException("the text is forbidden");
      }
    }
  }
}
