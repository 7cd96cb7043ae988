package dev.dynaloom.acceptance.faults;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** A node that no write has to read first. */
@Entity
public record Place(@Id long id, long visitors) {}
