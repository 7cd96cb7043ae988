package dev.dynaloom.acceptance.references.after;

import dev.dynaloom.Table;

@Table(
    name = "library-after",
    entities = {Shelf.class, Author.class, Book.class})
interface Library {}
