package dev.dynaloom.acceptance.writes;

import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.Nullable;
import dev.dynaloom.To;

@Edge(mirrored = true)
public record Membership(
    @From(Agent.class) long agent,
    @To(Team.class) String team,
    String role,
    @Copy(via = "team", field = "name") @Nullable String teamName) {}
