package dev.dynaloom.acceptance.queries;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
public record Shelf(@Id String shelf, String room) {}
