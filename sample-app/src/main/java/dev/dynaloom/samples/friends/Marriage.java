package dev.dynaloom.samples.friends;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.References;
import dev.dynaloom.To;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Two spouses, and the place where they met, which must exist. */
@Edge(predicate = "Married", mirrored = true)
public record Marriage(
    @From(User.class) long person,
    @To(User.class) long spouse,
    LocalDate since,
    @References(Location.class) @Nullable Long metAt) {}
