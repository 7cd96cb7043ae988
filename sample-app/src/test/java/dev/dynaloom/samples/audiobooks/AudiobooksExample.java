package dev.dynaloom.samples.audiobooks;

import static dev.dynaloom.samples.audiobooks.Edition.Kind.AUDIOBOOK;
import static dev.dynaloom.samples.audiobooks.Edition.Kind.EBOOK;

import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.samples.demo.Example;
import dev.dynaloom.samples.demo.Question;
import dev.dynaloom.samples.demo.Stage;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;

/** One novel, as two e-book editions and two audiobook editions. */
public final class AudiobooksExample implements Example {
  private static final Instant NOW = Instant.parse("2024-03-20T12:00:00Z");

  private static final Edition TEXT_AS_ADDED =
      new Edition("E1", 1, EBOOK, "B01", "draft", 1, "epub");
  private static final Edition TEXT = new Edition("E1", 2, EBOOK, "B01", "EB-1", 1, "epub");
  private static final Edition TEXT_2 = new Edition("E2", 1, EBOOK, "B01", "EB-1", 2, "epub");
  private static final Edition VOICE = new Edition("A1", 1, AUDIOBOOK, "B02", "AB-1", 1, "aax");
  private static final Edition ABRIDGED = new Edition("A2", 1, AUDIOBOOK, "B03", "AB-2", 1, "aax");

  private static final Mapping VOICE_TEXT = new Mapping("A1", "E1", "one.sync", "B02", "EB-1");
  private static final Mapping VOICE_TEXT_2 = new Mapping("A1", "E2", "two.sync", "B02", "EB-1");
  private static final Mapping ABRIDGED_TEXT = new Mapping("A2", "E1", "short.sync", "B03", "EB-1");

  private static final AudioProduct WHOLE = new AudioProduct("P1", 1, "aax", "AU-1", null);
  private static final AudioProduct WHOLE_MP3 = new AudioProduct("P1", 1, "mp3", "AU-1", null);
  private static final AudioProduct REMASTERED = new AudioProduct("P1", 10, "aax", "AU-1", null);
  private static final AudioProduct PART = new AudioProduct("P2", 1, "aax", "AU-10", "P1");

  private static final AudioFile FIRST_HALF = new AudioFile("F1", Duration.ofHours(5));
  private static final ProductEdition WHOLE_VOICE = new ProductEdition("P1", 1, "aax", "A1");
  private static final ProductEdition PART_VOICE = new ProductEdition("P2", 1, "aax", "A1");
  private static final ProductFile WHOLE_F1 = new ProductFile("P1", 1, "aax", "F1");
  private static final ProductFile WHOLE_F2 = new ProductFile("P1", 1, "aax", "F2");
  private static final ProductFile PART_F1 = new ProductFile("P2", 1, "aax", "F1");

  final AudiobooksTable db;

  public AudiobooksExample(Stage stage) {
    db =
        AudiobooksTable.on(
            stage.client(),
            TableOptions.defaults()
                .withTableName(stage.tableName())
                .withClock(Clock.fixed(NOW, ZoneOffset.UTC)));
    db.createTable();
    for (Edition e : List.of(TEXT_AS_ADDED, TEXT_2, VOICE, ABRIDGED)) {
      db.as("ingest", "Added")
          .edition()
          .create(new Edition(e.acr(), 0, e.kind(), e.asin(), e.sku(), e.version(), e.format()));
    }
    for (Mapping mapping : List.of(VOICE_TEXT, VOICE_TEXT_2, ABRIDGED_TEXT)) {
      db.mapping().link(Mapping.of(mapping.audiobook(), mapping.ebook(), mapping.syncFile()));
    }
    db.as("ingest", "Got its SKU").edition().update(EditionKey.of("E1"), e -> e.sku("EB-1"));
    db.audioProduct().putAll(List.of(WHOLE, WHOLE_MP3, REMASTERED, PART));
    db.audioFile().putAll(List.of(FIRST_HALF, new AudioFile("F2", Duration.ofHours(4))));
    List.of(WHOLE_VOICE, PART_VOICE).forEach(db.productEdition()::link);
    List.of(WHOLE_F1, WHOLE_F2, PART_F1).forEach(db.productFile()::link);
  }

  @Override
  public List<Question> questions() {
    EditionKey text = EditionKey.of("E1");
    EditionKey voice = EditionKey.of("A1");
    AudioProductKey whole = AudioProductKey.of(WHOLE);
    return List.of(
        Question.list(
            "1. Mappings by audiobook ASIN",
            db.mapping().byAudiobookAsin("B02"),
            List.of(VOICE_TEXT, VOICE_TEXT_2)),
        Question.list(
            "2. Mappings by e-book SKU",
            db.mapping().byEbookSku("EB-1"),
            List.of(VOICE_TEXT, VOICE_TEXT_2, ABRIDGED_TEXT)),
        Question.list(
            "3. Mappings of an e-book edition",
            db.mapping().to(text),
            List.of(VOICE_TEXT, ABRIDGED_TEXT)),
        Question.list(
            "4. Mappings by sync file", db.mapping().bySyncFile("two.sync"), List.of(VOICE_TEXT_2)),
        Question.list(
            "5. Mappings of an audiobook edition",
            db.mapping().from(voice),
            List.of(VOICE_TEXT, VOICE_TEXT_2)),
        Question.one("6. The current edition by ACR", () -> db.edition().get(text), TEXT),
        Question.list(
            "7. Editions by ASIN, version and format",
            db.edition().byAsin("B01").version(1).format("epub"),
            List.of(TEXT)),
        Question.list(
            "8. An edition's history",
            db.edition().history(text),
            List.of(revision(TEXT_AS_ADDED, "Added"), revision(TEXT, "Got its SKU"))),
        Question.list("9. Editions by SKU", db.edition().bySku("EB-1"), List.of(TEXT, TEXT_2)),
        Question.list(
            "10. The products of an edition",
            db.productEdition().to(voice),
            List.of(WHOLE_VOICE, PART_VOICE)),
        Question.list(
            "11. Products by SKU, version and format",
            db.audioProduct().bySku("AU-1").version(1).format("mp3"),
            List.of(WHOLE_MP3)),
        Question.list(
            "12. Products by SKU and version",
            db.audioProduct().bySku("AU-1").version(1),
            List.of(WHOLE, WHOLE_MP3)),
        Question.list(
            "13. Products by SKU",
            db.audioProduct().bySku("AU-1"),
            List.of(WHOLE, WHOLE_MP3, REMASTERED)),
        Question.list(
            "14. Products by ASIN",
            db.audioProduct().byAsin("P1"),
            List.of(WHOLE, WHOLE_MP3, REMASTERED)),
        Question.list(
            "15. Products by parent ASIN", db.audioProduct().byParent("P1"), List.of(PART)),
        Question.list(
            "16. A product's files", db.productFile().from(whole), List.of(WHOLE_F1, WHOLE_F2)),
        Question.list(
            "17. A file's products",
            db.productFile().to(AudioFileKey.of("F1")),
            List.of(WHOLE_F1, PART_F1)),
        Question.list(
            "18. A product's editions", db.productEdition().from(whole), List.of(WHOLE_VOICE)),
        Question.one("19. One file", () -> db.audioFile().get(AudioFileKey.of("F1")), FIRST_HALF),
        Question.one(
            "20. One mapping", () -> db.mapping().get(MappingKey.of("A2", "E1")), ABRIDGED_TEXT));
  }

  private static HistoryEntry<Edition> revision(Edition edition, String reason) {
    return new HistoryEntry<>(
        edition.revision(),
        HistoryEntry.Kind.WRITTEN,
        edition,
        NOW,
        Optional.of("ingest"),
        Optional.of(reason));
  }
}
