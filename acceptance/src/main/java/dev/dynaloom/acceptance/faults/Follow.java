package dev.dynaloom.acceptance.faults;

import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.Nullable;
import dev.dynaloom.To;

/** Directed and mirrored, within one type. */
@Edge(predicate = "Follows", mirrored = true, inverse = "FollowedBy")
public record Follow(
    @From(Person.class) long follower,
    @To(Person.class) long followee,
    long weight,
    @Copy(via = "follower", field = "name") @Nullable String followerName,
    @Copy(via = "followee", field = "name") @Nullable String followeeName)
    implements Weighted {}
