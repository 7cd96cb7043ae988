package dev.dynaloom.acceptance.migration.after;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Default;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** Has a new required field, two patterns that need new indexes, and one that needs lookup rows. */
@Entity
@AccessPattern(name = "byBoard", by = "board", sortBy = "score")
@AccessPattern(name = "byAuthor", by = "author", sortBy = "score")
@AccessPattern(name = "byFlair", by = "flair", sortBy = "score")
@AccessPattern(name = "byText", by = "text", consistent = true)
public record Post(
    @Id long id, long board, long author, String text, int score, @Default("plain") String flair) {}
