package dev.dynaloom.acceptance.writes;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.Unique;
import java.util.List;
import java.util.Set;

@Entity
public record Agent(
    @Id long id,
    String name,
    @Unique(ignoreCase = true, namespace = "email") @Nullable String email,
    int points,
    Set<String> skills,
    List<String> notes) {}
