package dev.dynaloom.acceptance.isolation;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.ItemCollection;
import dev.dynaloom.Keys;
import dev.dynaloom.Member;
import dev.dynaloom.References;
import dev.dynaloom.Suppress;
import dev.dynaloom.Table;
import dev.dynaloom.TenantField;
import dev.dynaloom.To;
import dev.dynaloom.TotalOf;
import dev.dynaloom.Ttl;
import dev.dynaloom.Unique;
import dev.dynaloom.Version;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives a tenant every kind of row, and every kind of tie to a shared type. */
@Table(
    name = "isolation-tracker",
    entities = {
      Tracker.User.class,
      Tracker.Org.class,
      Tracker.Project.class,
      Tracker.Issue.class,
      Tracker.Memo.class,
      Tracker.Invoice.class
    },
    edges = {Tracker.Overlap.class, Tracker.Watch.class, Tracker.Seat.class})
@ItemCollection(
    name = "projectPage",
    by = "projectId",
    members = {@Member(Tracker.Project.class), @Member(Tracker.Memo.class)})
// The test means a tenant to be spelled like a shared type.
@Suppress("DL312")
interface Tracker {
  /** Is shared. */
  @Entity
  @AccessPattern(name = "everyone", scan = true)
  record User(
      @Id long id,
      String name,
      String city,
      @TotalOf(value = Issue.class, via = "assignee") long issues,
      @TotalOf(value = Issue.class, via = "assignee", sum = "points") long points) {}

  @Entity
  record Org(@TenantField String org, String motto) {}

  @Entity
  @AccessPattern(name = "busiest", sortBy = "desc(issues)")
  record Project(
      @TenantField String org,
      @Id long projectId,
      String name,
      @TotalOf(value = Issue.class, via = "projectId") long issues) {}

  @Entity
  @History(drafts = true)
  @AccessPattern(name = "all", sortBy = "title", shards = 2)
  @AccessPattern(name = "ofProject", by = "projectId", consistent = true)
  @AccessPattern(name = "tagged", by = "each(tags)", returns = Card.class)
  @AccessPattern(name = "worth", by = "points", acrossTenants = true)
  @Aggregate(name = "perTitle", by = "title", sum = "points")
  @AccessPattern(name = "commonest", of = "perTitle", sortBy = "desc(count)")
  record Issue(
      @TenantField String org,
      @Id long id,
      @References(Project.class) long projectId,
      @References(User.class) @Nullable Long assignee,
      @References(Issue.class) @Nullable Long after,
      @Unique String code,
      @Unique(acrossTenants = true) @Nullable String handle,
      String title,
      Set<String> tags,
      long points,
      @Copy(via = "assignee", eventual = true) @Nullable String city,
      @Version long version) {}

  record Card(long id, String title) {}

  @Entity
  record Memo(
      @TenantField String org,
      @Id long projectId,
      @Id long number,
      String text,
      @Ttl Instant until) {}

  @Entity
  @Keys(partition = "{org}#INVOICE#{id}", sort = "INVOICE")
  record Invoice(@TenantField String org, @Id long id, String payer) {}

  /** Symmetric, within a tenant. */
  @Edge(predicate = "Overlaps", mirrored = true)
  record Overlap(
      @TenantField String org,
      @From(Issue.class) long issue,
      @To(Issue.class) long other,
      String remark) {}

  /** Has a row in a shared node's partition. */
  @Edge(predicate = "Watches", mirrored = true)
  record Watch(
      @TenantField String org,
      @From(User.class) long user,
      @To(Issue.class) long issue,
      String remark,
      @Copy(via = "user", field = "name") String userName) {}

  /** Joins the tenant's own row to a shared node, and is read backwards through an index. */
  @Edge(predicate = "Seats")
  record Seat(@TenantField @From(Org.class) String org, @To(User.class) long user, String role) {}
}
