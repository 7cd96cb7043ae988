package dev.dynaloom.tracker.model;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import dev.dynaloom.TenantField;
import dev.dynaloom.TotalOf;

/** A project. Its counts are totals and not an aggregate, so they are exact and need no stream. */
@Entity
@AccessPattern(name = "ofOrg", sortBy = "code")
public record Project(
    @TenantField @References(Org.class) String org,
    @Id String code,
    String name,
    @TotalOf(value = Issue.class, via = "project", when = "status = TODO and deleted = false")
        long todo,
    @TotalOf(value = Issue.class, via = "project", when = "status = DOING and deleted = false")
        long doing,
    @TotalOf(value = Issue.class, via = "project", when = "status = DONE and deleted = false")
        long done) {}
