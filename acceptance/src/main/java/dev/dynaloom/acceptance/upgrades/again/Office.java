package dev.dynaloom.acceptance.upgrades.again;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Converter;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.UpgradedBy;

@Table(name = "office-again", entities = Office.Desk.class)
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
}
