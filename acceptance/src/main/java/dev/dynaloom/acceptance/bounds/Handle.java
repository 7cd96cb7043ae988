package dev.dynaloom.acceptance.bounds;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Unique;

@Entity
@AccessPattern(name = "inTown", by = "town", sortBy = "name")
public record Handle(@Id String id, String town, String name, @Unique String email, String about) {}
