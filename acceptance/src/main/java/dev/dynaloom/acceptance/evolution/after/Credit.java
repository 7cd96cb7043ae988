package dev.dynaloom.acceptance.evolution.after;

import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.Nullable;
import dev.dynaloom.To;

/** Is new, and copies from a type that the earlier release writes. */
@Edge(predicate = "Wrote", mirrored = true)
public record Credit(
    @From(Writer.class) long writer,
    @To(Story.class) long story,
    @Copy(via = "writer") @Nullable String name) {}
