package dev.dynaloom.tracker.model;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.TenantField;
import dev.dynaloom.To;

/** A label on an issue. It is mirrored, so that either end lists a new link at once. */
@Edge(mirrored = true)
public record IssueLabel(
    @TenantField String org,
    @From(Issue.class) String project,
    @From(Issue.class) long issue,
    @To(Label.class) String label) {}
