package dev.dynaloom.acceptance.faults;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

/** Mirrored, but not enforced. */
@Edge(predicate = "Glanced", mirrored = true, enforced = false)
public record Glance(@From(Person.class) long person, @To(Place.class) long place, long weight)
    implements Weighted {}
