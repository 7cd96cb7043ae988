package dev.dynaloom.samples.catalogue;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** A film. */
@Entity
@AccessPattern(name = "all", sortBy = "title")
public record Video(@Id long videoId, String title) {}
