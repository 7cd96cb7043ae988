package dev.dynaloom.acceptance.traversals;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
public record Person(@Id int id, String name) {}
