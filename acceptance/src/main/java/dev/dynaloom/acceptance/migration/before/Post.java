package dev.dynaloom.acceptance.migration.before;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
@AccessPattern(name = "byBoard", by = "board", sortBy = "score")
public record Post(@Id long id, long board, long author, String text, int score) {}
