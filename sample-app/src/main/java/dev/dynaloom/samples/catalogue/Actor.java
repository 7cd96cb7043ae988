package dev.dynaloom.samples.catalogue;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** Someone who plays in videos. */
@Entity
public record Actor(@Id long actorId, String name) {}
