package dev.dynaloom.samples.resolver;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** Someone to call. */
@Entity
public record Contact(@Id String id, String email) {}
