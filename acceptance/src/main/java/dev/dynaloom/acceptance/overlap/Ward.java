package dev.dynaloom.acceptance.overlap;

import dev.dynaloom.Attribute;
import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Keys;
import dev.dynaloom.Table;
import dev.dynaloom.Ttl;
import dev.dynaloom.Unique;
import dev.dynaloom.Version;
import java.time.Instant;

/** Types with the same key templates, told apart by their type attribute. */
@Table(
    name = "ward",
    typeAttribute = "type",
    entities = {Ward.Patient.class, Ward.Doctor.class, Ward.Visitor.class})
interface Ward {
  @Entity(type = "patient")
  @Keys(partition = "{id}", sort = "A", overlapping = true)
  record Patient(@Id String id, String name) {}

  /** Its id is only in the key, so each of its writes reads first. */
  @Entity(type = "doctor")
  @Keys(partition = "{id}", sort = "A", overlapping = true)
  record Doctor(@Id @Attribute(keyOnly = true) String id, String name) {}

  /** It owns more rows than its main one. */
  @Entity(type = "visitor")
  @History(drafts = true)
  @Keys(partition = "{id}", sort = "A", overlapping = true)
  record Visitor(@Id String id, @Unique String badge, @Ttl Instant leaves, @Version long version) {}
}
