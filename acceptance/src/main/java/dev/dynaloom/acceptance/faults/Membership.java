package dev.dynaloom.acceptance.faults;

import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.Nullable;
import dev.dynaloom.To;

/** Mirrored, between two types. */
@Edge(predicate = "Member", mirrored = true)
public record Membership(
    @From(Person.class) long person,
    @To(Club.class) long club,
    long weight,
    @Copy(via = "club", field = "title") @Nullable String title)
    implements Weighted {}
