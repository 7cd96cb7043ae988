package dev.dynaloom.acceptance.upgrades.again;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Converter;
import dev.dynaloom.Copy;
import dev.dynaloom.Default;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import dev.dynaloom.Table;
import dev.dynaloom.UpgradedBy;
import dev.dynaloom.Variant;

@Table(
    name = "office-again",
    entities = {Office.Desk.class, Office.Room.class, Office.Lamp.class, Office.Bulb.class})
public interface Office {
  @Entity
  @AccessPattern(name = "onFloor", by = "floor")
  @UpgradedBy(KindAsFlag.class)
  record Desk(@Id long id, int floor, boolean kind, String label, String pin) {}

  final class KindAsFlag implements Converter<KindAsFlag.Now, KindAsFlag.Before> {
    enum Kind {
      SITTING,
      STANDING
    }

    record Now(boolean kind) {}

    record Before(Kind kind) {}

    @Override
    public Before toStored(Now now) {
      return new Before(now.kind() ? Kind.STANDING : Kind.SITTING);
    }

    @Override
    public Now fromStored(Before before) {
      return new Now(before.kind() == Kind.STANDING);
    }
  }

  @Entity
  record Room(@Id long id, int volts) {}

  @Entity
  @UpgradedBy(PowerAsCurrent.class)
  record Lamp(
      @Id long id, @References(Room.class) long room, @Copy(via = "room") int volts, int amps) {}

  /** Has a copy as an input, and refuses some values. */
  final class PowerAsCurrent implements Converter<PowerAsCurrent.Current, PowerAsCurrent.Power> {
    record Current(int volts, int amps) {}

    record Power(int volts, int watts) {}

    @Override
    public Power toStored(Current now) {
      return new Power(now.volts(), Math.multiplyExact(now.volts(), now.amps()));
    }

    @Override
    public Current fromStored(Power before) {
      return new Current(before.volts(), before.watts() / before.volts());
    }
  }

  /** One constant has taken the name that the other had. */
  enum Light {
    @Variant("DIM")
    SOFT,
    @Variant("SOFT")
    WARM
  }

  @Entity
  @AccessPattern(name = "soft", when = "light = SOFT", suppress = "DL207")
  record Bulb(@Id long id, @Default("SOFT") Light light) {}
}
