package dev.dynaloom.acceptance.streams;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

@Edge(predicate = "WorksWith", mirrored = true)
public record Teamwork(
    @From(Clerk.class) int clerk, @To(Clerk.class) int colleague, String shift) {}
