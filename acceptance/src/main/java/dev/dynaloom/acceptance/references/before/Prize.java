package dev.dynaloom.acceptance.references.before;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.References;

@Entity
public record Prize(@Id long id, @References(Publisher.class) long publisher) {}
