package dev.dynaloom.acceptance.references;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.references.drafts.Cabinet.Drawer;
import dev.dynaloom.acceptance.references.drafts.Cabinet.Letter;
import dev.dynaloom.acceptance.references.drafts.CabinetTable;
import dev.dynaloom.acceptance.references.drafts.DrawerKey;
import dev.dynaloom.acceptance.references.drafts.LetterKey;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@EngineTest
class DraftCopiesTest {
  private static final LetterKey KEY = LetterKey.of(1);

  private CabinetTable db;

  @BeforeEach
  void addDrawers(Sandbox sandbox) {
    db = CabinetTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.drawer().putAll(List.of(new Drawer(7, "Bills"), new Drawer(8, "Taxes")));
  }

  @Test
  void aDraftCopiesFromTheParentThatItNamesAndItsCommitDoesSoAgain() {
    assertThat(db.letter().putDraft(new Letter(1, 7, null, 0)).label()).isEqualTo("Bills");
    assertThat(db.letter().updateDraft(KEY, letter -> letter.drawer(8)).label()).isEqualTo("Taxes");

    db.drawer().update(DrawerKey.of(8), drawer -> drawer.label("Duties"));
    assertThat(db.letter().commitDraft(KEY).label()).isEqualTo("Duties");
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aDraftIsRefusedIfARequiredCopyHasNoParent() {
    assertThatThrownBy(() -> db.letter().putDraft(new Letter(1, 9, "Made up", 0)))
        .isInstanceOf(NotFoundException.class)
        .hasMessageContaining("does not exist");
    assertThat(db.letter().newest(KEY)).isEmpty();
  }
}
