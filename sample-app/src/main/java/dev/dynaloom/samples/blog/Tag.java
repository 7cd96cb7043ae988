package dev.dynaloom.samples.blog;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** A subject that posts are filed under. */
@Entity
public record Tag(@Id long id, String title) {}
