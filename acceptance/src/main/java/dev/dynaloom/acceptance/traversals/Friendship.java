package dev.dynaloom.acceptance.traversals;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

@Edge(predicate = "Friend", mirrored = true)
public record Friendship(@From(Person.class) int person, @To(Person.class) int friend) {}
