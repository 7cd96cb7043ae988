package dev.dynaloom.acceptance.evolution.after;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
public record Writer(@Id long id, String name) {}
