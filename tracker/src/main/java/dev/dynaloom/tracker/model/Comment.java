package dev.dynaloom.tracker.model;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.CreatedAt;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import dev.dynaloom.TenantField;
import java.time.Instant;
import java.util.UUID;

@Entity
@AccessPattern(
    name = "onIssue",
    by = {"project", "issue"},
    sortBy = "createdAt")
public record Comment(
    @TenantField String org,
    @Id String project,
    @Id @References(value = Issue.class, within = "project") long issue,
    @Id UUID id,
    String author,
    String text,
    @CreatedAt Instant createdAt) {}
