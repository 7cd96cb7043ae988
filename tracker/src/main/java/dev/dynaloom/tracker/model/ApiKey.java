package dev.dynaloom.tracker.model;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import dev.dynaloom.TenantField;
import dev.dynaloom.Unique;
import java.util.UUID;

/** A member's credential. A request names no organisation, so the hash is unique across them. */
@Entity
@AccessPattern(name = "ofOrg")
public record ApiKey(
    @TenantField String org,
    @Id UUID id,
    @References(Member.class) String login,
    @Unique(acrossTenants = true) String hash) {}
