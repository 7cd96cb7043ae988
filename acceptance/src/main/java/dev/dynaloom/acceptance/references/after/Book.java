package dev.dynaloom.acceptance.references.after;

import dev.dynaloom.Copy;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.References;

@Entity
public record Book(
    @Id long id,
    @References(Shelf.class) long shelfId,
    @References(Author.class) @Nullable Long authorId,
    long pages,
    @Copy(via = "shelfId", field = "name") @Nullable String shelfName) {}
