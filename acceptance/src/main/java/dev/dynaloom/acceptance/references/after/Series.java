package dev.dynaloom.acceptance.references.after;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Copy;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import org.jspecify.annotations.Nullable;

@Entity
@AccessPattern(name = "ofPublisher", by = "publisher", sortBy = "title")
public record Series(
    @Id long id,
    @References(Publisher.class) long publisher,
    String title,
    @Copy(via = "publisher") @Nullable String name) {}
