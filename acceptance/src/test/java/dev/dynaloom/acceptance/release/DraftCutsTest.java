package dev.dynaloom.acceptance.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.sharing.OlderPageKey;
import dev.dynaloom.acceptance.sharing.OlderTable;
import dev.dynaloom.runtime.VersionConflictException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The first forms of what a draft removes, what it only carries, and its base's expiry. */
@EngineTest
class DraftCutsTest {
  @Test
  void codeThatKnowsNeitherFieldCommitsTheirRemoval(Sandbox sandbox) throws IOException {
    OlderTable db = OlderTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    Rows.restore(sandbox, "../0.2.0/draft-with-cuts");

    db.olderPage().commitDraft(OlderPageKey.of(1));

    assertThat(sandbox.rows())
        .filteredOn(row -> row.get("_type").s().equals("Page"))
        .singleElement()
        .satisfies(
            page -> {
              assertThat(page).doesNotContainKey("phone").containsKey("foreign");
              assertThat(page.get("address").m()).containsOnlyKeys("street");
            });
  }

  @Test
  void whatADraftOnlyCarriedIsTakenFromTheEntity(Sandbox sandbox) throws IOException {
    OlderTable db = OlderTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    Rows.restore(sandbox, "../0.2.0/draft-with-carried");

    assertThat(db.olderPage().commitDraft(OlderPageKey.of(1)).title()).isEqualTo("b");

    assertThat(sandbox.rows())
        .filteredOn(row -> row.get("_type").s().equals("Page"))
        .flatExtracting(
            page -> List.of(page.get("foreign").s(), page.get("address").m().get("gate").s()))
        .containsExactly("new", "new");
  }

  @Test
  void aDraftThatHasOutlivedItsBaseIsRefused(Sandbox sandbox) throws IOException {
    OlderTable db = OlderTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    Rows.restore(sandbox, "../0.2.0/draft-with-base-expiry");

    assertThatThrownBy(() -> db.olderPage().commitDraft(OlderPageKey.of(1)))
        .isInstanceOf(VersionConflictException.class);
  }
}
