package dev.dynaloom.acceptance.references.after;

import dev.dynaloom.Copy;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import org.jspecify.annotations.Nullable;

@Entity
public record Prize(
    @Id long id,
    @References(Publisher.class) long publisher,
    @Copy(via = "publisher", eventual = true) @Nullable String city) {}
