package dev.dynaloom.acceptance.references.after;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
public record Review(@Id long id, long publisher) {}
