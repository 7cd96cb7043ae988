package dev.dynaloom.acceptance.tenantmodel;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.Id;
import dev.dynaloom.ItemCollection;
import dev.dynaloom.Member;
import dev.dynaloom.Nullable;
import dev.dynaloom.Table;
import dev.dynaloom.TenantField;
import dev.dynaloom.To;
import dev.dynaloom.Unique;
import dev.dynaloom.Via;

@Table(
    name = "projects",
    entities = {
      Projects.Org.class,
      Projects.Issue.class,
      Projects.Label.class,
      Projects.ApiKey.class,
      Projects.User.class
    },
    edges = {Projects.IssueLabel.class, Projects.Membership.class, Projects.Duplicate.class})
@ItemCollection(
    name = "settings",
    members = {@Member(Projects.Org.class), @Member(Projects.Label.class)})
public interface Projects {
  @Entity
  @AccessPattern(name = "ofProject", by = "project", sortBy = "number")
  @Aggregate(name = "perProject", by = "project")
  record Issue(
      @TenantField String org,
      @Id long id,
      String project,
      @Unique(within = "project") long number) {}

  @Entity
  record Label(@TenantField String org, @Id String name) {}

  @Edge(mirrored = true)
  record IssueLabel(
      @TenantField String org,
      @From(Issue.class) long issue,
      @To(Label.class) String label,
      @Via(User.class) long by) {}

  @Entity
  record Org(@TenantField String org, String title) {}

  @Entity
  record User(@Id long id, String name) {}

  @Edge(mirrored = true)
  record Membership(
      @From(User.class) long user,
      @TenantField @To(Org.class) String org,
      @Copy(via = "org") @Nullable String title) {}

  @Entity
  @AccessPattern(name = "withScope", by = "scope", acrossTenants = true)
  record ApiKey(
      @TenantField String org,
      @Id long id,
      @Unique(acrossTenants = true) String secret,
      String scope) {}

  @Edge(predicate = "Duplicate", mirrored = true)
  record Duplicate(
      @TenantField String org, @From(Issue.class) long one, @To(Issue.class) long other) {}
}
