package dev.dynaloom.acceptance.plainkeys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.dynaloom.acceptance.plainkeys.Diary.Heading;
import dev.dynaloom.acceptance.plainkeys.Diary.Page;
import dev.dynaloom.acceptance.plainkeys.Notes.Note;
import dev.dynaloom.acceptance.plainkeys.Tallies.Tally;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.math.BigInteger;
import java.time.Instant;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** An item beside the main one has keys of its own in the attributes that hold the value's id. */
@EngineTest
class PlainKeysTest {
  private static final Instant NOON = Instant.parse("2030-05-01T12:00:00.250Z");
  private static final PageKey KEY = PageKey.of("ada", NOON);

  private static DiaryTable diary(Sandbox sandbox) {
    DiaryTable db = DiaryTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    return db;
  }

  private static Page page(String owner, String slug) {
    return new Page(owner, NOON, 0, "May", slug, Set.of("spring"));
  }

  @Test
  void aLookupGivesTheValuesOwnId(Sandbox sandbox) {
    DiaryTable db = diary(sandbox);
    Page adas = db.page().create(page("ada", "a"));
    Page bobs = db.page().create(page("bob #1", "b"));

    ResultPage<Page> first = db.page().titled("May").page(1, null);

    assertThat(first.items()).containsExactly(adas);
    assertThat(db.page().titled("May").page(1, first.cursor().orElseThrow()).items())
        .containsExactly(bobs);
    assertThat(db.page().titled("May").filter(c -> c.owner().eq("bob #1")).list())
        .containsExactly(bobs);
    assertThat(db.page().titled("May").filter(c -> c.at().eq(NOON)).count()).isEqualTo(2);
    assertThat(db.page().tagged("spring").list())
        .containsExactly(new Heading("ada", NOON, "May"), new Heading("bob #1", NOON, "May"));
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void soDoVersionsAndDrafts(Sandbox sandbox) {
    DiaryTable db = diary(sandbox);
    Page created = db.page().create(page("ada", "a"));
    db.page().updateDraft(KEY, draft -> draft.title("June"));
    db.page().updateDraft(KEY, draft -> draft.slug("b"));

    Page committed = db.page().commitDraft(KEY);

    assertThat(committed).isEqualTo(new Page("ada", NOON, 2, "June", "b", Set.of("spring")));
    assertThat(db.page().get(KEY)).contains(committed);
    assertThat(db.page().history(KEY).list())
        .extracting(HistoryEntry::value)
        .containsExactly(created, committed);
    assertThat(db.page().newest(KEY).orElseThrow().value()).isEqualTo(committed);
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void ourOwnItemsAreNoValues(Sandbox sandbox) {
    DiaryTable db = diary(sandbox);
    db.page().create(page("ada", "a"));
    db.transaction("token", tx -> tx.page().update(KEY, page -> page.slug("b")));
    db.changeConsumer().poller(sandbox.streamsClient(), "test").poll();

    assertThat(db.changeConsumer().rebuildAggregates().itemsCorrected()).isZero();
    assertThat(db.repair().mended()).isEmpty();
    assertThat(db.page().all().list()).extracting(PageKey::of).containsExactly(KEY);
    assertThat(db.page().titles().list())
        .containsExactly(new PageTitles("May", new PagePerTitle(1)));
    db.page().delete(KEY);
    assertThat(db.page().create(page("ada", "a")).version()).isEqualTo(4);
  }

  @Test
  void anIdCannotTakeTheKeyOfOneOfThem(Sandbox sandbox) {
    DiaryTable db = diary(sandbox);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> db.page().create(page("_unique#Page#slug#a", "a")))
        .withMessageContaining("Dynaloom's own items");
    assertThat(db.page().create(page("_uniquely", "a")).owner()).isEqualTo("_uniquely");
  }

  @Test
  void norAreTheyUnderNumericKeys(Sandbox sandbox) {
    TalliesTable db = TalliesTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    Tally tally = db.tally().create(new Tally(BigInteger.valueOf(-7), 3));

    assertThat(sandbox.rows()).hasSize(2);
    assertThat(db.repair().mended()).isEmpty();
    assertThat(db.tally().all().list()).containsExactly(tally);
    assertThat(db.tally().top().list()).containsExactly(tally);
  }

  private static NotesTable notes(Sandbox sandbox) {
    NotesTable db = NotesTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    return db;
  }

  @Test
  void aKeyOnlyIdAndAPlainOneAreBothFoundAgain(Sandbox sandbox) {
    NotesTable db = notes(sandbox);
    NoteKey key = NoteKey.of(db.note().putDraft(new Note("acme", "home", "Alice", 0, "Hi")));

    Note note = db.note().commitDraft(key);

    assertThat(note).isEqualTo(new Note("acme", "home", "Alice", 1, "Hi"));
    assertThat(db.note().get(key)).contains(note);
    assertThat(db.note().newest(key).orElseThrow().value()).isEqualTo(note);
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aRangeBeyondAPrefixJudgesTheValuesId(Sandbox sandbox) {
    NotesTable db = notes(sandbox);
    Note alice = db.note().create(new Note("acme", "home", "Alice", 0, "Hi"));
    Note alicia = db.note().create(new Note("acme", "home", "Alicia", 0, "Hi"));

    assertThat(db.note().titled("acme", "Hi").name("Alice").list()).containsExactly(alice);
    assertThat(db.note().titled("acme", "Hi").name(KeyRange.above("Alice")).list())
        .containsExactly(alicia);
  }

  @Test
  void ourOwnItemsAreNoTenants(Sandbox sandbox) {
    NotesTable db = notes(sandbox);

    assertThat(db.eraseTenant("_backfill")).isZero();
    assertThat(db.verify()).isEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> db.note().create(new Note("_token", "home", "Alice", 0, "Hi")));
  }
}
