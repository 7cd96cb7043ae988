package dev.dynaloom.acceptance.faults;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

/** Ends at a node with history. */
@Edge(predicate = "Signed", mirrored = true)
public record Signature(@From(Person.class) long person, @To(Charter.class) long charter) {}
