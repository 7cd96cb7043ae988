package dev.dynaloom.acceptance.overlap;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Keys;
import dev.dynaloom.Table;

/** Types whose keys could collide, in a table without a type attribute. */
@Table(
    name = "blog",
    typeAttribute = "",
    entities = {Blog.Author.class, Blog.Essay.class})
interface Blog {
  @Entity
  @Keys(partition = "USER#{user}", sort = "PROFILE", overlapping = true)
  record Author(@Id String user, String text) {}

  @Entity
  @Keys(partition = "USER#{user}", sort = "{slug}", overlapping = true)
  @AccessPattern(name = "byUser", by = "user", suppress = "DL303")
  record Essay(@Id String user, @Id String slug, String text) {}
}
