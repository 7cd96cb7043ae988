package dev.dynaloom.acceptance.references.after;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.TotalOf;

@Entity
@AccessPattern(name = "fullest", by = "room", sortBy = "desc(books)")
public record Shelf(
    @Id long id,
    String name,
    String room,
    @TotalOf(value = Book.class, via = "shelfId") @Nullable Long books) {}
