package dev.dynaloom.acceptance.bounds;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

@Edge(predicate = "Mentions", reverse = false)
public record Mention(@From(Handle.class) String author, @To(Handle.class) String named) {}
