package dev.dynaloom.samples.documents;

import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.samples.demo.Example;
import dev.dynaloom.samples.demo.Question;
import dev.dynaloom.samples.demo.Stage;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A document with ten committed versions and a draft. */
public final class DocumentsExample implements Example {
  static final DocumentKey HANDBOOK = DocumentKey.of("handbook");
  private static final Instant NOW = Instant.parse("2024-03-20T12:00:00Z");

  final DocumentsTable db;

  public DocumentsExample(Stage stage) {
    db =
        DocumentsTable.on(
            stage.client(),
            TableOptions.defaults()
                .withTableName(stage.tableName())
                .withClock(Clock.fixed(NOW, ZoneOffset.UTC)));
    db.createTable();
    db.as("ada", "Edit 1").document().create(new Document("handbook", 0, "Handbook", "Text 1"));
    for (int version = 2; version <= 10; version++) {
      String body = "Text " + version;
      db.as("ada", "Edit " + version).document().update(HANDBOOK, document -> document.body(body));
    }

    DocumentStore grace = db.as("grace", "Rewrite").document();
    grace.updateDraft(HANDBOOK, draft -> draft.title("Staff handbook"));
    grace.updateDraft(HANDBOOK, draft -> draft.body("New text"));
  }

  @Override
  public List<Question> questions() {
    // A draft's value keeps the version that it builds on.
    HistoryEntry<Document> draft =
        new HistoryEntry<>(
            11,
            HistoryEntry.Kind.DRAFT,
            new Document("handbook", 10, "Staff handbook", "New text"),
            NOW,
            Optional.of("grace"),
            Optional.of("Rewrite"));
    return List.of(
        Question.one(
            "The committed document", () -> db.document().get(HANDBOOK), revision(10).value()),
        Question.one("The newest, draft included", () -> db.document().newest(HANDBOOK), draft),
        Question.one("Version 2", () -> db.document().version(HANDBOOK, 2), revision(2)),
        Question.list(
            "The history, in which 10 follows 9",
            db.document().history(HANDBOOK),
            IntStream.rangeClosed(1, 10).mapToObj(DocumentsExample::revision).toList()));
  }

  private static HistoryEntry<Document> revision(int version) {
    return new HistoryEntry<>(
        version,
        HistoryEntry.Kind.WRITTEN,
        new Document("handbook", version, "Handbook", "Text " + version),
        NOW,
        Optional.of("ada"),
        Optional.of("Edit " + version));
  }
}
