package dev.dynaloom.acceptance.faults;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;
import dev.dynaloom.Via;

/** Symmetric and qualified: four rows. */
@Edge(predicate = "Met", mirrored = true)
public record Meeting(
    @From(Person.class) long person,
    @To(Person.class) long other,
    @Via(Place.class) long place,
    long weight)
    implements Weighted {}
