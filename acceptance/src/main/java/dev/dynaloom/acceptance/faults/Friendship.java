package dev.dynaloom.acceptance.faults;

import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.Nullable;
import dev.dynaloom.To;

/** Symmetric, with a copy from each end. */
@Edge(predicate = "Friend", mirrored = true)
public record Friendship(
    @From(Person.class) long person,
    @To(Person.class) long friend,
    long weight,
    @Copy(via = "person", field = "name") @Nullable String personName,
    @Copy(via = "friend", field = "name") @Nullable String friendName)
    implements Weighted {}
