package dev.dynaloom.samples.catalogue;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** A book. */
@Entity
@AccessPattern(name = "all", sortBy = "title")
public record Book(@Id long bookId, String title, String author) {}
