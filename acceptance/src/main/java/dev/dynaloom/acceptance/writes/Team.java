package dev.dynaloom.acceptance.writes;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.Unique;

@Entity
public record Team(
    @Id String id,
    String site,
    @Unique(within = "site") String name,
    @Unique(ignoreCase = true, namespace = "email") @Nullable String inbox) {}
