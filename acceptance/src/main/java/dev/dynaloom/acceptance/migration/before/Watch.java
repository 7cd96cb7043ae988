package dev.dynaloom.acceptance.migration.before;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

@Edge(predicate = "Watches", mirrored = true)
public record Watch(@From(Member.class) long member, @To(Post.class) long post) {}
