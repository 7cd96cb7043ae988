package dev.dynaloom.acceptance.evolution.after;

import dev.dynaloom.Aggregate;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** Has gained an aggregate. */
@Entity
@Aggregate(name = "total", sum = "words")
public record Story(@Id long id, int words) {}
