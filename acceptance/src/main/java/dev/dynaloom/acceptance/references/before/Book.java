package dev.dynaloom.acceptance.references.before;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;

@Entity
public record Book(@Id long id, long shelfId, @Nullable Long authorId, long pages) {}
