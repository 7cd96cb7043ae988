package dev.dynaloom.acceptance.faults;

import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Version;

/** A node with history. */
@Entity
@History
public record Charter(@Id long id, String text, @Version long version) {}
