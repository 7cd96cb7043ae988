package dev.dynaloom.acceptance.plainkeys;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Attribute;
import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Keys;
import dev.dynaloom.Table;
import dev.dynaloom.TenantField;
import dev.dynaloom.Version;

/** Its sort key is an id as it is, and its partition key has the name of one that it contains. */
@Table(name = "notes", partitionKey = "folder", sortKey = "name", entities = Notes.Note.class)
interface Notes {
  @Entity
  @History(drafts = true)
  @Keys(partition = "{firm}#{folder}")
  @AccessPattern(name = "titled", by = "title", sortBy = "prefix(name, 3)", consistent = true)
  record Note(
      @TenantField String firm,
      @Id @Attribute(keyOnly = true) String folder,
      @Id String name,
      @Version long version,
      String title) {}
}
