package dev.dynaloom.acceptance.traversals;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

@Edge(mirrored = true)
public record Membership(@From(Person.class) int member, @To(Club.class) String club) {}
