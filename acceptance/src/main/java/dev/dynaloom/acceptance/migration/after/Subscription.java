package dev.dynaloom.acceptance.migration.after;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

/** Has gained a mirror. */
@Edge(predicate = "Subscribes", mirrored = true)
public record Subscription(
    @From(Account.class) long member, @To(Board.class) long board, int level) {}
