package dev.dynaloom.acceptance.release02;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Keys;
import dev.dynaloom.Table;

/** Leaves room for other types at its keys. */
@Table(name = "release-hostel", entities = Hostel.Lodger.class)
public interface Hostel {
  @Entity
  @Keys(partition = "ID#{id}", sort = "A", overlapping = true)
  record Lodger(@Id String id) {}
}
