package dev.dynaloom.acceptance.evolution.before;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
public record Writer(@Id long id, String name) {}
