package dev.dynaloom.acceptance.plainkeys;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Suppress;
import dev.dynaloom.Table;
import dev.dynaloom.Unique;
import dev.dynaloom.Version;
import java.time.Instant;
import java.util.Set;

/** It has no type attribute, so only their keys tell its items from Dynaloom's own. */
@Table(
    name = "diary",
    enhancedClient = true,
    typeAttribute = "",
    partitionKey = "owner",
    sortKey = "at",
    entities = Diary.Page.class)
@Suppress({"DL211", "DL309", "DL316"})
interface Diary {
  @Entity
  @History(drafts = true)
  @AccessPattern(name = "titled", by = "title", consistent = true)
  @AccessPattern(name = "tagged", by = "each(tags)", returns = Heading.class)
  @AccessPattern(name = "all", scan = true)
  @Aggregate(name = "perTitle", by = "title")
  @AccessPattern(name = "titles", of = "perTitle")
  record Page(
      @Id String owner,
      @Id Instant at,
      @Version long version,
      String title,
      @Unique String slug,
      Set<String> tags) {}

  record Heading(String owner, Instant at, String title) {}
}
