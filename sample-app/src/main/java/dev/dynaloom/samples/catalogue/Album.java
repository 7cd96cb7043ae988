package dev.dynaloom.samples.catalogue;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** An album of tracks. */
@Entity
@AccessPattern(name = "all", sortBy = "title")
public record Album(@Id long albumId, String title, String artist) {}
