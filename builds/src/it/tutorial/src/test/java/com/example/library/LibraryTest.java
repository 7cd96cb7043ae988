package com.example.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.UniqueViolationException;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

@DynamoDbTest
class LibraryTest {
  @Test
  void lendsABook(TestTable table) {
    LibraryTable db = LibraryTable.on(table.client(), table.name());
    db.createTable();

    db.reader().create(new Reader(1, "Ada", "ada@example.com"));
    db.book().create(new Book(1, "Pride and Prejudice", "Austen", 1813));
    Book emma = db.book().create(new Book(2, "Emma", "Austen", 1815));
    Loan loan = db.loan().link(new Loan(1, 2, LocalDate.of(2030, 1, 31)));

    var later = db.book().byAuthor("Austen").year(KeyRange.above(1813));
    assertEquals(List.of(emma), later.list());
    assertEquals(List.of(loan), db.loan().from(ReaderKey.of(1)).list());
    assertEquals(List.of(loan), db.loan().to(BookKey.of(2)).list());
    assertThrows(
        UniqueViolationException.class,
        () -> db.reader().create(new Reader(2, "Bob", "ada@example.com")));

    System.out.println(later.explain());
    table.rows().forEach(row -> System.out.println(row.get("PK").s() + " / " + row.get("SK").s()));
  }
}
