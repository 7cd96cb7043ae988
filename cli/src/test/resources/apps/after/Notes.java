package com.example.notes;

import dev.dynaloom.*;

@Table(name = "notes", entities = Notes.Note.class)
interface Notes {
  @Entity
  @AccessPattern(name = "byAuthor", by = "author", sortBy = "id")
  record Note(@Id long id, String author) {}
}
