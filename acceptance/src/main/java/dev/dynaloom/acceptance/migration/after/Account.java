package dev.dynaloom.acceptance.migration.after;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Attribute;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Unique;

/**
 * Was {@code Member}. A field has another name, the email is unique, and a pattern takes the index
 * that boards leave.
 */
@Entity(type = "Member")
@AccessPattern(name = "byName", by = "displayName")
public record Account(
    @Id long id, @Attribute(name = "name") String displayName, @Unique String email, long karma) {}
