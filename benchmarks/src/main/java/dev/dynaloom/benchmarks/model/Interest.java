package dev.dynaloom.benchmarks.model;

import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.Nullable;
import dev.dynaloom.To;

@Edge(mirrored = true)
public record Interest(
    @From(Person.class) long person,
    @To(Tag.class) long tag,
    @Copy(via = "tag") @Nullable String title) {}
