package dev.dynaloom.acceptance.faults;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

/** One row, which cannot be listed from its far end. */
@Edge(predicate = "Visited", reverse = false)
public record Visit(@From(Person.class) long person, @To(Place.class) long place, long weight)
    implements Weighted {}
