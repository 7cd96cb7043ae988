package dev.dynaloom.acceptance.stored;

import dev.dynaloom.Converter;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Keys;
import dev.dynaloom.Table;
import java.util.Set;
import java.util.UUID;

/** Sets whose members can be stored in more than one way. */
@Table(
    name = "stores",
    converters = Stores.GradeNames.class,
    entities = {Stores.Bin.class, Stores.Tray.class})
public interface Stores {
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

  record Lid(String colour, Set<Grade> grades) {}

  @Entity
  record Bin(@Id long id, Set<Grade> grades, Lid lid, Set<UUID> parts) {}

  /** Another program writes these too. */
  @Entity
  @Keys(partition = "TRAY#{id}", sort = "TRAY")
  record Tray(@Id long id, Set<UUID> parts) {}
}
