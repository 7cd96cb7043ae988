package dev.dynaloom.acceptance.references.after;

import dev.dynaloom.Table;

@Table(
    name = "library-after",
    entities = {
      Shelf.class,
      Author.class,
      Book.class,
      Publisher.class,
      Series.class,
      Prize.class,
      Review.class
    },
    stream = true)
interface Library {}
