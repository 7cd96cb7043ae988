package dev.dynaloom.acceptance.queries;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import java.time.Instant;

@Entity
@AccessPattern(name = "byValue", by = "series", sortBy = "value")
@AccessPattern(name = "byTime", by = "series", sortBy = "at")
@AccessPattern(
    name = "takenOn",
    by = {"series", "day(at)"},
    scan = true)
public record Sample(@Id int id, String series, long value, Instant at) {}
