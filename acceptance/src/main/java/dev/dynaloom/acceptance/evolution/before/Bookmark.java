package dev.dynaloom.acceptance.evolution.before;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

@Edge(predicate = "Bookmarked", mirrored = true, enforced = false)
public record Bookmark(@From(Writer.class) long writer, @To(Story.class) long story) {}
