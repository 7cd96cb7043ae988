package dev.dynaloom.benchmarks.model;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import java.time.Instant;

@Entity
@AccessPattern(name = "due", sortBy = "dueAt", shards = 16)
public record Job(@Id long id, Instant dueAt) {}
