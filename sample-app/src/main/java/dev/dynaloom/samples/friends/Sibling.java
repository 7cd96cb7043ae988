package dev.dynaloom.samples.friends;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;
import java.time.LocalDate;

/** Two people with a parent in common. */
@Edge(predicate = "Sibling", mirrored = true)
public record Sibling(
    @From(User.class) long person, @To(User.class) long sibling, LocalDate since) {}
