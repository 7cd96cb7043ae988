package dev.dynaloom.acceptance.references.before;

import dev.dynaloom.Table;

@Table(
    name = "library-before",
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
