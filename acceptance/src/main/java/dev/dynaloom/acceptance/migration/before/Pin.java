package dev.dynaloom.acceptance.migration.before;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

@Edge(predicate = "Pins", mirrored = true, enforced = false)
public record Pin(@From(Board.class) long board, @To(Post.class) long post) {}
