package dev.dynaloom.samples.resolver;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** A team that resolves incidents. */
@Entity
public record Group(@Id String id, String name) {}
