package dev.dynaloom.acceptance.evolution.after;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Unique;

/** No longer expires. */
@Entity
public record Licence(@Id long id, @Unique String code) {}
