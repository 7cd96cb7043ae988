package dev.dynaloom.acceptance.redefined.before;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Copy;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import dev.dynaloom.Table;
import dev.dynaloom.TenantField;
import dev.dynaloom.TotalOf;
import dev.dynaloom.Ttl;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Copies, totals and an aggregate, as they were first declared. */
@Table(
    name = "market-before",
    entities = {
      Market.Town.class,
      Market.Shop.class,
      Market.Stall.class,
      Market.Sale.class,
      Market.Till.class,
      Market.Crate.class,
      Market.Apple.class,
      Market.Desk.class,
      Market.Drawer.class
    })
public interface Market {
  @Entity
  record Town(@Id long id, String name) {}

  @Entity
  record Shop(
      @Id long id,
      @References(Town.class) long town,
      @Copy(via = "town", eventual = true) String name) {}

  @Entity
  record Stall(@Id long id, @References(Town.class) long town, @Copy(via = "town") String name) {}

  @Entity
  @Aggregate(
      name = "takings",
      by = {"region", "shop"})
  @AccessPattern(name = "best", of = "takings", by = "region", sortBy = "desc(count)")
  record Sale(@Id long id, String region, String shop, String kind, @Ttl Instant until) {}

  @Entity
  record Till(@Id long id, @Nullable Long coins) {}

  @Entity
  record Crate(
      @Id long id,
      @TotalOf(value = Apple.class, via = "crate") @Nullable Long apples,
      @TotalOf(value = Apple.class, via = "crate", when = "grade = POOR") long poor) {}

  @Entity
  record Apple(@Id long id, @References(Crate.class) long crate, Grade grade) {}

  enum Grade {
    FINE,
    POOR,
    ROTTEN
  }

  @Entity
  record Desk(@TenantField String firm, @Id long id) {}

  @Entity
  record Drawer(@TenantField String firm, @Id long id, long desk) {}
}
