package dev.dynaloom.samples.friends;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;
import java.time.LocalDate;

/** Two spouses. */
@Edge(predicate = "Married", mirrored = true)
public record Marriage(
    @From(User.class) long person, @To(User.class) long spouse, LocalDate since) {}
