package dev.dynaloom.acceptance.faults;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Ttl;
import dev.dynaloom.Unique;
import java.time.Instant;

/** Has a guard that expires. */
@Entity
public record Lease(@Id long id, @Unique String resource, @Ttl Instant until) {}
