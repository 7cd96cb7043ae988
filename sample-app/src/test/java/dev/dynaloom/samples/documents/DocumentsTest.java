package dev.dynaloom.samples.documents;

import static dev.dynaloom.samples.documents.DocumentsExample.HANDBOOK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.VersionConflictException;
import dev.dynaloom.samples.demo.Stage;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;

class DocumentsTest {
  @AutoClose private final Stage stage = new Stage();
  private final DocumentsTable db = new DocumentsExample(stage).db;

  @Test
  void aDraftIsCommittedAtOnce() {
    List<String> operations =
        stage
            .sandbox()
            .operationsOf(() -> db.as("grace", "Approved").document().commitDraft(HANDBOOK));

    Document committed = new Document("handbook", 11, "Staff handbook", "New text");
    assertThat(operations)
        .filteredOn(name -> !name.contains("Get"))
        .containsExactly("TransactWriteItems");
    assertThat(db.document().get(HANDBOOK)).contains(committed);
    assertThat(db.document().newest(HANDBOOK))
        .get()
        .extracting(
            HistoryEntry::kind, HistoryEntry::value, HistoryEntry::author, HistoryEntry::reason)
        .containsExactly(
            HistoryEntry.Kind.WRITTEN, committed, Optional.of("grace"), Optional.of("Approved"));
    assertThat(db.document().history(HANDBOOK).count()).isEqualTo(11);
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aDraftDoesNotOverwriteALaterVersion() {
    Document urgent = db.document().update(HANDBOOK, document -> document.body("Urgent fix"));

    assertThatThrownBy(() -> db.document().commitDraft(HANDBOOK))
        .isInstanceOf(VersionConflictException.class);
    assertThat(db.document().get(HANDBOOK)).contains(urgent);
  }

  @Test
  void aDiscardedDraftLeavesNoTrace() {
    db.document().discardDraft(HANDBOOK);

    assertThat(db.document().newest(HANDBOOK))
        .isEqualTo(db.document().version(HANDBOOK, 10))
        .isPresent();
    assertThat(stage.sandbox().rows()).hasSize(11);
  }

  @Test
  void theNewestIsTheFirstRowOfADescendingQuery() {
    stage.sandbox().forgetRequests();
    db.document().newest(HANDBOOK);

    assertThat(stage.sandbox().requests(QueryRequest.class))
        .extracting(QueryRequest::scanIndexForward, QueryRequest::limit)
        .containsExactly(tuple(false, 1));
  }
}
