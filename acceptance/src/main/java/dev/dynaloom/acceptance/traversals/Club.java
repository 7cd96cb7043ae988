package dev.dynaloom.acceptance.traversals;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
public record Club(@Id String name) {}
