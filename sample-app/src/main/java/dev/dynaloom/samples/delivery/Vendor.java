package dev.dynaloom.samples.delivery;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** A shop or a kitchen. */
@Entity
public record Vendor(@Id long id, String name) {}
