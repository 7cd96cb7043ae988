package dev.dynaloom.acceptance.references;

import dev.dynaloom.acceptance.references.before.Author;
import dev.dynaloom.acceptance.references.before.Book;
import dev.dynaloom.acceptance.references.before.BookKey;
import dev.dynaloom.acceptance.references.before.LibraryTable;
import dev.dynaloom.acceptance.references.before.Prize;
import dev.dynaloom.acceptance.references.before.Publisher;
import dev.dynaloom.acceptance.references.before.Review;
import dev.dynaloom.acceptance.references.before.Series;
import dev.dynaloom.acceptance.references.before.Shelf;
import dev.dynaloom.acceptance.references.before.ShelfKey;
import dev.dynaloom.runtime.TableOptions;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** Code that was built before the library had references. */
record OlderLibrary(LibraryTable db) {
  static OlderLibrary on(DynamoDbClient client, TableOptions options) {
    return new OlderLibrary(LibraryTable.on(client, options));
  }

  void putShelf(long id, String name, long countedByHand) {
    db.shelf().put(new Shelf(id, name, "hall", countedByHand));
  }

  void renameShelf(long id, String name) {
    db.shelf().update(ShelfKey.of(id), shelf -> shelf.name(name));
  }

  void addAuthor(long id) {
    db.author().create(new Author(id));
  }

  void putBook(long id, long shelf, long pages) {
    db.book().put(new Book(id, shelf, 1L, pages));
  }

  /** Gives the publisher a series, a prize and a review, each with its id. */
  void addPublisher(long id, String name, String city) {
    db.publisher().create(new Publisher(id, name, city));
    db.series().create(new Series(id, id, "Classics", null));
    db.prize().create(new Prize(id, id));
    db.review().create(new Review(id, id));
  }

  void deleteBook(long id) {
    db.book().delete(BookKey.of(id));
  }
}
