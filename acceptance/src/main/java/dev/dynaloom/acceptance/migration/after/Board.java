package dev.dynaloom.acceptance.migration.after;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** Has lost its pattern. */
@Entity
public record Board(@Id long id, String title, String language) {}
