package dev.dynaloom.acceptance.faults;

import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.Nullable;
import dev.dynaloom.To;

/** One row, which a change of its copy must find through an index. */
@Edge(predicate = "Likes")
public record Like(
    @From(Person.class) long person,
    @To(Club.class) long club,
    long weight,
    @Copy(via = "club", field = "title") @Nullable String title)
    implements Weighted {}
