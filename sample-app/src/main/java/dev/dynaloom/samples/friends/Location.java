package dev.dynaloom.samples.friends;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** A place where people meet. */
@Entity
public record Location(@Id long id, String name) {}
