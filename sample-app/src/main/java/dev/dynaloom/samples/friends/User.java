package dev.dynaloom.samples.friends;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** A person. */
@Entity
public record User(@Id long id, String name) {}
