package dev.dynaloom.acceptance.writes;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

@Edge(predicate = "Watches", mirrored = true)
public record Watch(@From(Agent.class) long agent, @To(Ticket.class) long ticket) {}
