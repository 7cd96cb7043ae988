package dev.dynaloom.acceptance.evolution.after;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Ttl;
import java.time.Instant;

@Entity
public record Offer(@Id long id, @Ttl Instant until) {}
