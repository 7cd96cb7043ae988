package dev.dynaloom.benchmarks.model;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

@Edge(predicate = "Follows", inverse = "FollowedBy", mirrored = true)
public record Follow(
    @From(Person.class) long follower, @To(Person.class) long followed, boolean muted) {}
