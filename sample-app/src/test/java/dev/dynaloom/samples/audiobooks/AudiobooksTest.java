package dev.dynaloom.samples.audiobooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.samples.demo.Stage;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class AudiobooksTest {
  @AutoClose private final Stage stage = new Stage();
  private final AudiobooksTable db = new AudiobooksExample(stage).db;

  @Test
  void aNewAsinMovesTheEditionAndItsMappingsInTheIndexes() {
    Edition moved = db.edition().update(EditionKey.of("A1"), edition -> edition.asin("B99"));

    assertThat(db.edition().byAsin("B02").list()).isEmpty();
    assertThat(db.edition().byAsin("B99").list()).containsExactly(moved);
    assertThat(db.mapping().byAudiobookAsin("B02").list()).isEmpty();
    assertThat(db.mapping().byAudiobookAsin("B99").list())
        .extracting(Mapping::ebook)
        .containsExactly("E1", "E2");
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aProductWithoutAParentIsNotInThatIndex() {
    String index = db.audioProduct().byParent("P1").explain().index().orElseThrow();

    assertThat(
            stage
                .sandbox()
                .rawClient()
                .scan(scan -> scan.tableName(stage.tableName()).indexName(index))
                .items())
        .filteredOn(row -> row.get("_type").s().equals("AudioProduct"))
        .extracting(row -> row.get("asin").s())
        .containsExactly("P2");
  }
}
