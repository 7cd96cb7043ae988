package dev.dynaloom.samples.catalogue;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** One piece of an album. */
@Entity
public record Track(@Id long albumId, @Id int number, String title) {}
