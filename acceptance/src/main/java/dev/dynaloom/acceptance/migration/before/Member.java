package dev.dynaloom.acceptance.migration.before;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
public record Member(@Id long id, String name, String email, long karma) {}
