package dev.dynaloom.acceptance.bounds;

import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Ttl;
import dev.dynaloom.Version;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@Entity
@History
public record Permit(@Id String id, @Version long version, @Nullable @Ttl Instant until) {}
