package dev.dynaloom.tracker.model;

import dev.dynaloom.Entity;
import dev.dynaloom.TenantField;

/** An organisation: the tenant. */
@Entity
public record Org(@TenantField String org, String name) {}
