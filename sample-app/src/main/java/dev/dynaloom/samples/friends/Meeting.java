package dev.dynaloom.samples.friends;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;
import dev.dynaloom.Via;

/** Two people who met, and where. */
@Edge(predicate = "MeetingPlace", mirrored = true)
public record Meeting(
    @From(User.class) long person, @To(User.class) long other, @Via(Location.class) long place) {}
