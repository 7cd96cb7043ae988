package dev.dynaloom.acceptance.redefined.after;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Attribute;
import dev.dynaloom.Converter;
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

/** Between the two releases lay one in which {@code Crate.apples} was a plain field. */
@Table(
    name = "market-after",
    entities = {
      Market.Town.class,
      Market.Shop.class,
      Market.Stall.class,
      Market.Sale.class,
      Market.Till.class,
      Market.Coin.class,
      Market.Crate.class,
      Market.Apple.class,
      Market.Desk.class,
      Market.Drawer.class
    })
public interface Market {
  @Entity
  record Town(@Id long id, String name) {}

  @Entity
  record Shop(@Id long id, @References(Town.class) long town, @Copy(via = "town") String name) {}

  @Entity
  record Stall(
      @Id long id,
      @References(Town.class) long town,
      @Copy(via = "town", eventual = true) String name) {}

  @Entity
  @Aggregate(
      name = "takings",
      by = {"region", "kind"})
  @AccessPattern(name = "best", of = "takings", by = "region", sortBy = "desc(count)")
  record Sale(@Id long id, String region, String shop, String kind, @Ttl Instant until) {}

  @Entity
  record Till(@Id long id, @TotalOf(value = Coin.class, via = "till") @Nullable Long coins) {}

  @Entity
  record Coin(@Id long id, @References(Till.class) long till) {}

  @Entity
  record Crate(
      @Id long id,
      @TotalOf(value = Apple.class, via = "crate") @Nullable Long apples,
      @TotalOf(value = Apple.class, via = "crate", when = "grade = 'POOR'") long poor) {}

  @Entity
  record Apple(
      @Id long id,
      @References(Crate.class) long crate,
      @Attribute(converter = GradeNames.class) Grade grade) {}

  enum Grade {
    FINE,
    POOR
  }

  final class GradeNames implements Converter<Grade, String> {
    @Override
    public String toStored(Grade grade) {
      return grade.name();
    }

    @Override
    public Grade fromStored(String name) {
      return name.equals("ROTTEN") ? Grade.POOR : Grade.valueOf(name);
    }
  }

  @Entity
  record Desk(@TenantField String firm, @Id long id) {}

  @Entity
  record Drawer(@TenantField String firm, @Id long id, @References(Desk.class) long desk) {}
}
