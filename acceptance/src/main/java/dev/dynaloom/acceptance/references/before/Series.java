package dev.dynaloom.acceptance.references.before;

import dev.dynaloom.Copy;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import org.jspecify.annotations.Nullable;

@Entity
public record Series(
    @Id long id,
    @References(Publisher.class) long publisher,
    String title,
    @Copy(via = "publisher") @Nullable String name) {}
