package dev.dynaloom.acceptance.traversals;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

@Edge(predicate = "Follows", enforced = false)
public record Follow(@From(Person.class) int follower, @To(Person.class) int followed) {}
