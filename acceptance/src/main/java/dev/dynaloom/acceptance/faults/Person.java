package dev.dynaloom.acceptance.faults;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.Unique;
import dev.dynaloom.Version;

/** A node with a version, a guard, and a name that edges copy. */
@Entity
public record Person(
    @Id long id, String name, @Nullable @Unique String email, long karma, @Version long version) {}
