package com.example.notes;

import dev.dynaloom.*;

@Table(name = "notes", entities = Notes.Note.class)
interface Notes {
  @Entity
  record Note(@Id long id, String author) {}
}
