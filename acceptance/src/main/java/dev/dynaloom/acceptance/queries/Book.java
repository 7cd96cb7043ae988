package dev.dynaloom.acceptance.queries;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import java.time.Instant;

@Entity
@AccessPattern(name = "onShelf", by = "shelf", sortBy = "position", consistent = true)
@AccessPattern(
    name = "byDay",
    by = "shelf",
    sortBy = {"day(added)", "position"})
public record Book(@Id String shelf, @Id int position, Instant added) {}
