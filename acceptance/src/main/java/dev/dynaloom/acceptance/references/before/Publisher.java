package dev.dynaloom.acceptance.references.before;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
public record Publisher(@Id long id, String name, String city) {}
