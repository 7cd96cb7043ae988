package dev.dynaloom.samples.blog;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** An article. */
@Entity
public record Post(@Id long id, String title, String text) {}
