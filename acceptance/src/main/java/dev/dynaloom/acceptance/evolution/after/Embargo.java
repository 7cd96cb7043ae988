package dev.dynaloom.acceptance.evolution.after;

import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Version;

/** No longer expires, and neither should its history. */
@Entity
@History
public record Embargo(@Id long id, @Version long version) {}
