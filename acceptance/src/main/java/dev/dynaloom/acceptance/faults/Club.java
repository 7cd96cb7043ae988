package dev.dynaloom.acceptance.faults;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** A node without a version, whose title edges copy. */
@Entity
public record Club(@Id long id, String title) {}
