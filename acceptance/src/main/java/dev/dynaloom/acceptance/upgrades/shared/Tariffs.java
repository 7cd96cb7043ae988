package dev.dynaloom.acceptance.upgrades.shared;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Attribute;
import dev.dynaloom.Converter;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Index;
import dev.dynaloom.Keys;
import dev.dynaloom.Restricted;
import dev.dynaloom.Table;
import dev.dynaloom.UpgradedBy;
import java.math.BigDecimal;

@Table(
    name = "tariffs",
    indexes = {
      @Index(name = "ByZone", partitionKey = "zone", include = "price"),
      @Index(name = "ByPrice", partitionKey = "currency", sortKey = "price", keysOnly = true)
    },
    numericKeys = "price",
    entities = Tariffs.Fare.class)
public interface Tariffs {
  @Entity
  @Keys(partition = "FARE#{id}", sort = "FARE")
  @AccessPattern(name = "inZone", by = "zone", returns = Price.class)
  @AccessPattern(name = "cheapest", by = "currency", sortBy = "price", returns = Price.class)
  @UpgradedBy(WholeUnits.class)
  record Fare(
      @Id @Attribute(keyOnly = true) long id,
      String zone,
      BigDecimal price,
      String currency,
      @Restricted(to = "finance") long margin) {}

  record Price(BigDecimal price) {}

  final class WholeUnits implements Converter<WholeUnits.Now, WholeUnits.Before> {
    public record Now(BigDecimal price, String currency) {}

    public record Before(long cents, String currency) {}

    @Override
    public Before toStored(Now now) {
      return new Before(
          now.price().movePointRight(decimals(now.currency())).longValue(), now.currency());
    }

    @Override
    public Now fromStored(Before before) {
      return new Now(
          BigDecimal.valueOf(before.cents(), decimals(before.currency())), before.currency());
    }

    private static int decimals(String currency) {
      return currency.equals("JPY") ? 0 : 2;
    }
  }
}
