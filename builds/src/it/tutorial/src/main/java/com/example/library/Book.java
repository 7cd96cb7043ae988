package com.example.library;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
@AccessPattern(name = "byAuthor", by = "author", sortBy = "year")
public record Book(@Id long id, String title, String author, int year) {}
