package dev.dynaloom.acceptance.migration.before;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
@AccessPattern(name = "byLanguage", by = "language", sortBy = "title")
public record Board(@Id long id, String title, String language) {}
