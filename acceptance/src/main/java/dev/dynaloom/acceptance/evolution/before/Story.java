package dev.dynaloom.acceptance.evolution.before;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
public record Story(@Id long id, int words) {}
