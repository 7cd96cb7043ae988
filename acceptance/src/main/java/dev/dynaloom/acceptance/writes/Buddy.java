package dev.dynaloom.acceptance.writes;

import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.Nullable;
import dev.dynaloom.To;

@Edge(predicate = "Buddy", mirrored = true)
public record Buddy(
    @From(Agent.class) long agent,
    @To(Agent.class) long buddy,
    int shifts,
    @Copy(via = "agent", field = "name") @Nullable String agentName,
    @Copy(via = "buddy", field = "name") @Nullable String buddyName) {}
