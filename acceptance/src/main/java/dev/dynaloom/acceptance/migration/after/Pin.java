package dev.dynaloom.acceptance.migration.after;

import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.Nullable;
import dev.dynaloom.To;

/** Is now enforced, and has gained a copy. */
@Edge(predicate = "Pins", mirrored = true)
public record Pin(
    @From(Board.class) long board,
    @To(Post.class) long post,
    @Copy(via = "board") @Nullable String title) {}
