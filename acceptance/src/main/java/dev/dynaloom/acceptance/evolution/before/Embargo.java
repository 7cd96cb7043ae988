package dev.dynaloom.acceptance.evolution.before;

import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Ttl;
import dev.dynaloom.Version;
import java.time.Instant;

@Entity
@History
public record Embargo(@Id long id, @Version long version, @Ttl Instant until) {}
