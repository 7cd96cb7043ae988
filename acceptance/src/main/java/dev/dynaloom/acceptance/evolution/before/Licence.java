package dev.dynaloom.acceptance.evolution.before;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Ttl;
import dev.dynaloom.Unique;
import java.time.Instant;

@Entity
public record Licence(@Id long id, @Unique String code, @Ttl Instant until) {}
