package dev.dynaloom.tracker.model;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import dev.dynaloom.TenantField;

@Entity
@AccessPattern(name = "ofOrg", sortBy = "name")
public record Label(
    @TenantField @References(Org.class) String org, @Id String name, String colour) {}
