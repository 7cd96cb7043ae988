package dev.dynaloom.tracker.model;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.CreatedAt;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import dev.dynaloom.TenantField;
import dev.dynaloom.TotalOf;
import dev.dynaloom.UpdatedAt;
import dev.dynaloom.Version;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An issue. A deleted one keeps its item, and each {@code when} takes it out of a list or count.
 */
@Entity
@AccessPattern(
    name = "board",
    by = "project",
    sortBy = {"ordinal(priority)", "desc(createdAt)"},
    when = "deleted = false")
@AccessPattern(name = "bin", by = "project", sortBy = "desc(number)", when = "deleted = true")
@AccessPattern(
    name = "search",
    by = "project",
    sortBy = "prefix(ignoreCase(title), 64)",
    when = "deleted = false")
@AccessPattern(
    name = "subIssues",
    by = {"project", "parent"},
    sortBy = "number",
    when = "deleted = false")
@AccessPattern(name = "assignedTo", by = "assignee", sortBy = "desc(createdAt)", when = Issue.OPEN)
@AccessPattern(name = "reportedBy", by = "reporter", sortBy = "desc(createdAt)", when = Issue.OPEN)
public record Issue(
    @TenantField String org,
    @Id @References(Project.class) String project,
    @Id long number,
    @References(value = Issue.class, within = "project") @Nullable Long parent,
    String title,
    String description,
    Status status,
    Priority priority,
    String reporter,
    @References(Member.class) @Nullable String assignee,
    @Nullable Integer estimateHours,
    boolean deleted,
    @TotalOf(value = Comment.class, via = "issue") long comments,
    @TotalOf(value = Issue.class, via = "parent", when = "deleted = false") long subIssues,
    @CreatedAt Instant createdAt,
    @UpdatedAt Instant updatedAt,
    @Version long version) {
  static final String OPEN = "status != DONE and deleted = false";
}
