package dev.dynaloom.acceptance.adopted.forms;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Attribute;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Index;
import dev.dynaloom.Keys;
import dev.dynaloom.Suppress;
import dev.dynaloom.Table;
import java.time.Instant;
import java.time.LocalDate;

/** Formatted times and numbers, some of them in several keys, and an index of keys alone. */
@Table(
    name = "adopted-plant",
    typeAttribute = "",
    indexes = {
      @Index(name = "Log", partitionKey = "logPk", sortKey = "logSk"),
      @Index(name = "Thin", partitionKey = "thinPk", sortKey = "ticket", keysOnly = true)
    },
    entities = {
      Plant.Machine.class,
      Plant.Sample.class,
      Plant.Fault.class,
      Plant.Shift.class,
      Plant.Duty.class
    })
interface Plant {
  @Entity
  @Keys(partition = "MACHINE#{id}", sort = "MACHINE#{id}")
  @Keys(index = "Thin", partition = "HALL#{hall}", sort = "T{ticket:000}")
  @AccessPattern(name = "inHall", by = "hall", sortBy = "ticket", returns = MachineId.class)
  @AccessPattern(name = "all", scan = true)
  record Machine(@Id long id, String hall, @Attribute(keyOnly = true) int ticket) {}

  record MachineId(long id) {}

  @Entity
  @Keys(partition = "SENSOR#{sensor}#{at:yyyy-MM-dd}", sort = "{at:HH:mm:ss}")
  @AccessPattern(
      name = "onDay",
      by = {"sensor", "day(at)"},
      sortBy = "at")
  record Sample(
      @Id @Attribute(keyOnly = true) String sensor,
      @Id @Attribute(keyOnly = true) Instant at,
      int level) {}

  @Entity
  @Keys(partition = "FAULT#{id}", sort = "FAULT")
  @Keys(index = "Log", partition = "LINE#{line}", sort = "{at:yyyy-MM-dd'T'HH:mm:ss}")
  @AccessPattern(name = "onLine", by = "line", sortBy = "at")
  record Fault(@Id long id, String line, Instant at) {}

  @Entity
  @Keys(partition = "SHIFT#{day:yyyyMMdd}", sort = "SHIFT")
  @Keys(index = "Log", partition = "WEEK#{day:YYYY-ww}#{crew}", sort = "{end:yyyy-MM-dd HH:mm}")
  @Keys(index = "Thin", partition = "ENDS#{end:yyyy-MM}", sort = "{crew}")
  @AccessPattern(name = "ending", by = "month(end)", returns = ShiftDay.class, suppress = "DL207")
  record Shift(
      @Id LocalDate day,
      @Attribute(keyOnly = true) String crew,
      @Attribute(keyOnly = true) Instant end) {}

  record ShiftDay(LocalDate day) {}

  @Entity
  @Keys(partition = "DUTY#{id}", sort = "DUTY")
  @Keys(index = "Log", partition = "ON#{at:EEE}", sort = "{at:yyyy-MM}")
  record Duty(@Id long id, @Suppress("DL317") @Attribute(keyOnly = true) Instant at) {}
}
