package dev.dynaloom.tools.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.tools.internal.design.Compiled;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

/** What a figure means is said where it stands, on the page and in the Markdown alike. */
class WordingTest {
  private static final Compiled BOOKS =
      Compiled.of(
          """
          @Table(name = "books", entities = {Book.class, Shelf.class}, edges = Sequel.class, predicateCatalog = true) interface Books {}
          @Entity @AccessPattern(name = "byAuthor", by = "author") record Book(@Id long id, @Unique String isbn, String author) {}
          @Entity @AccessPattern(name = "full", by = "room", when = "full = true") record Shelf(@Id long id, String room, boolean full) {}
          @Edge(predicate = "Sequel", inverse = "Prequel", mirrored = true) @AccessPattern(name = "byAuthor", by = "author")
          record Sequel(@From(Book.class) long first, @To(Book.class) long next, @Copy(via = "next") String author) {}
          """);

  @Test
  void anIndexIsSharedByAllThatUseIt() {
    assertSays(
        BOOKS, null, "It takes at least 1 global index, as", "Book, Sequel and Shelf share GSI1.");
  }

  @Test
  void theBudgetAndTheTotalInUseAreNamed() {
    // Half a unit at $0.125 a million, for 730 hours.
    String rates = "budget: 20\noperations: {Book.get: 100/s}\n";
    assertSays(
        BOOKS,
        rates,
        "on demand, within the budget of $20.00",
        "billed on demand, so the total in use is $16.43 a month: $3.57 under the budget of $20.00.");
    assertSays(
        BOOKS,
        rates.replace("20", "5") + "deployment: {billing: provisioned}",
        "provisioned, over the budget of $5.00",
        "billed as provisioned, so the total in use is $7.88 a month: $2.88 over");
  }

  @Test
  void aWorkloadWithoutRatesIsNotCalledMissing() {
    assertSays(BOOKS, "roles: {web: [Book.get]}", "needs rates or counts in books.workload.yaml");
    assertSays(
        BOOKS,
        "types: {Book: {count: 1M}}",
        "with no rate for any call",
        "Leaves out Sequel and Shelf, for want of a count.");
  }

  @Test
  void countersAndPredicateRowsAreExplained() {
    assertSays(
        BOOKS,
        null,
        "update Book counter",
        "How many links or children refer to a value",
        "names a kind of edge for db.predicates()");
    assertThat(Jsoup.parse(BOOKS.reports(null).get("report.html")).select(".terms dt").eachText())
        .containsExactly("counter", "check", "copy", "mirror row", "guard row", "entry");
  }

  @Test
  void aLinkCostsTheSameInBothTables() {
    Document page = Jsoup.parse(BOOKS.reports(null).get("report.html"));

    // Two rows and two counters in a transaction, its own entry, and those of both books.
    assertThat(page.getElementById("write/Sequel.link").select(".total").text()).isEqualTo("11");
    assertSays(BOOKS, null, "2 rows, 11 write units", "1 row + 1 in an index, 10 write units");
  }

  @Test
  void averagesAndAssumptionsAreMarked() {
    assertSays(
        BOOKS,
        "operations: {Book.byAuthor: 1/s}",
        "20 items, assumed",
        "Assumes 20 items.",
        "Assumes that every field changes. Assumes 20 Sequel for each Book.",
        "Assumes that it is in each sparse index.",
        "Assumes an even spread.");
    assertSays(
        BOOKS,
        "types: {Book: {count: 3000}, Sequel: {count: 1000}}",
        "read Sequel row × 0.333 on average",
        "The counts give 0.333 Sequel for each Book, on average.");
  }

  @Test
  void whatTheWorkloadGivesIsNotMarked() {
    Document page =
        Jsoup.parse(
            BOOKS
                .reports(
                    """
                    types: {Book: {size: 300, fields: {author: {hottest: 1%}}}}
                    operations: {Book.byAuthor: {rate: 1/s, items: 20}, Book.update: {changes: isbn}}
                    """)
                .get("report.html"));

    assertThat(
            page.select(
                "[id=pattern/Book.byAuthor], [id=write/Book.update], .band:contains(Book), .costs .entry, .heat .entry"))
        .hasSize(5)
        .allMatch(row -> row.select(".assumed").isEmpty());
  }

  @Test
  void aReadOfTwoRequestsShowsBothKeys() {
    assertSays(BOOKS, null, "PK = \"_unique#Book#isbn#{isbn}\"");
    Map<String, String> files = BOOKS.reports(null);
    String second = "PK = \"Book#{id}\" AND SK = \"Book#{id}\"";

    assertThat(
            Jsoup.parse(files.get("report.html")).getElementById("pattern/Book.getByIsbn").text())
        .contains(second);
    assertThat(Markdown.render(files.get("report.md")).select("tr:contains(Book.getByIsbn)").text())
        .contains("then " + second);
  }

  @Test
  void referencesSayWhatTheyCopyAndTotal() {
    assertSays(
        Unsound.TABLE,
        null,
        "orgName repeats Org.name, and changes with it.",
        "Org.issues counts each Issue.",
        "Issue.minutes sums Note.minutes.");
  }

  private static void assertSays(Compiled table, String workload, String... phrases) {
    Map<String, String> files = table.reports(workload);
    assertThat(Jsoup.parse(files.get("report.html")).text()).contains(phrases);
    assertThat(Markdown.render(files.get("report.md")).text()).contains(phrases);
  }
}
