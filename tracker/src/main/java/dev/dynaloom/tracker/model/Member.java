package dev.dynaloom.tracker.model;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import dev.dynaloom.TenantField;

/**
 * A user's place in an organisation. It is an entity and not an edge, since only an entity can be
 * referred to: that is what keeps outsiders from being assignees or having keys.
 */
@Entity
@AccessPattern(name = "ofOrg", sortBy = "login")
@AccessPattern(name = "ofUser", by = "login", acrossTenants = true)
public record Member(
    @TenantField @References(Org.class) String org, @Id @References(User.class) String login) {}
