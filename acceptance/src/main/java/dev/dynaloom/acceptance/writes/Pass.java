package dev.dynaloom.acceptance.writes;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Ttl;
import dev.dynaloom.Unique;
import java.time.Instant;

@Entity
public record Pass(@Id String id, @Unique String code, int uses, @Ttl Instant expiresAt) {}
