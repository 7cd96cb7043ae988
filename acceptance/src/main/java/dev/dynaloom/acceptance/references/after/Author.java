package dev.dynaloom.acceptance.references.after;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.TotalOf;

@Entity
public record Author(
    @Id long id, @TotalOf(value = Book.class, via = "authorId", sum = "pages") long pages) {}
