package dev.dynaloom.tracker.api;

import dev.dynaloom.tracker.model.Issue;
import dev.dynaloom.tracker.model.IssueChanges;
import dev.dynaloom.tracker.model.IssueKey;
import dev.dynaloom.tracker.model.Priority;
import dev.dynaloom.tracker.model.Status;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All that a member may set in an issue. Only the title is required. */
record IssueForm(
    @NotBlank @Size(max = Rules.LINE) String title,
    @Size(max = Rules.TEXT) String description,
    Status status,
    Priority priority,
    @Pattern(regexp = Rules.ID, message = Rules.ID_MESSAGE) @Nullable String assignee,
    @Min(1) @Max(1000) @Nullable Integer estimateHours) {

  IssueForm {
    description = Objects.requireNonNullElse(description, "");
    status = Objects.requireNonNullElse(status, Status.TODO);
    priority = Objects.requireNonNullElse(priority, Priority.NORMAL);
  }

  Issue toIssue(IssueKey key, @Nullable Long parent, String reporter) {
    // Dynaloom sets the last five: the totals, the times and the version.
    return new Issue(
        key.org(),
        key.project(),
        key.number(),
        parent,
        title,
        description,
        status,
        priority,
        reporter,
        assignee,
        estimateHours,
        false,
        0,
        0,
        Instant.EPOCH,
        Instant.EPOCH,
        0);
  }

  IssueChanges applyTo(IssueChanges issue) {
    issue = assignee == null ? issue.removeAssignee() : issue.assignee(assignee);
    issue =
        estimateHours == null ? issue.removeEstimateHours() : issue.estimateHours(estimateHours);
    return issue.title(title).description(description).status(status).priority(priority);
  }
}
