package dev.dynaloom.samples.friends;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;
import java.time.LocalDate;

/** Two friends. */
@Edge(predicate = "Friend", mirrored = true)
public record Friendship(
    @From(User.class) long person, @To(User.class) long friend, LocalDate since) {}
