package dev.dynaloom.tracker.model;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import dev.dynaloom.TenantField;

/** The last issue number that a project gave out. */
@Entity
public record IssueCounter(
    @TenantField String org, @Id @References(Project.class) String project, long last) {}
