package dev.dynaloom.acceptance.migration.after;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

/** Is no longer enforced. */
@Edge(predicate = "Watches", mirrored = true, enforced = false)
public record Watch(@From(Account.class) long member, @To(Post.class) long post) {}
