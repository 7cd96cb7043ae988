package dev.dynaloom.benchmarks.model;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
@AccessPattern(name = "all", sortBy = "rank", shards = 1000)
public record Tick(@Id long id, long rank) {}
