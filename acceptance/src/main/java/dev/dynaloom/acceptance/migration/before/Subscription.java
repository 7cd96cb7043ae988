package dev.dynaloom.acceptance.migration.before;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

@Edge(predicate = "Subscribes", reverse = false)
public record Subscription(
    @From(Member.class) long member, @To(Board.class) long board, int level) {}
