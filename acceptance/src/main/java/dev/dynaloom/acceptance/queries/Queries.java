package dev.dynaloom.acceptance.queries;

import dev.dynaloom.ItemCollection;
import dev.dynaloom.Member;
import dev.dynaloom.Table;

@Table(
    name = "queries",
    entities = {Sample.class, Office.class, Ticket.class, Shelf.class, Book.class})
@ItemCollection(
    name = "shelfWithBooks",
    by = "shelf",
    consistent = true,
    members = {
      @Member(value = Shelf.class, name = "label"),
      @Member(value = Book.class, name = "books", sortBy = "position")
    })
interface Queries {}
