package dev.dynaloom.acceptance.evolution.after;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

/** Is now enforced. */
@Edge(predicate = "Bookmarked", mirrored = true)
public record Bookmark(@From(Writer.class) long writer, @To(Story.class) long story) {}
