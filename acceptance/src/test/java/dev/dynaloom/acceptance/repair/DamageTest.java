package dev.dynaloom.acceptance.repair;

import static dev.dynaloom.runtime.Finding.Kind.DANGLING_EDGE;
import static dev.dynaloom.runtime.Finding.Kind.DUPLICATE;
import static dev.dynaloom.runtime.Finding.Kind.MISSING_ROW;
import static dev.dynaloom.runtime.Finding.Kind.ORPHANED_ROW;
import static dev.dynaloom.runtime.Finding.Kind.STALE_COPY;
import static dev.dynaloom.runtime.Finding.Kind.STALE_KEYS;
import static dev.dynaloom.runtime.Finding.Kind.UNEQUAL_ROW;
import static dev.dynaloom.runtime.Finding.Kind.UNFINISHED_WORK;
import static dev.dynaloom.runtime.Finding.Kind.UNREADABLE;
import static dev.dynaloom.runtime.Finding.Kind.WRONG_COUNT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.faults.Charter;
import dev.dynaloom.acceptance.faults.CharterKey;
import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.faults.Follow;
import dev.dynaloom.acceptance.faults.Friendship;
import dev.dynaloom.acceptance.faults.FriendshipKey;
import dev.dynaloom.acceptance.faults.Like;
import dev.dynaloom.acceptance.faults.LikeKey;
import dev.dynaloom.acceptance.faults.Meeting;
import dev.dynaloom.acceptance.faults.Membership;
import dev.dynaloom.acceptance.faults.MembershipKey;
import dev.dynaloom.acceptance.faults.NetworkAsyncTable;
import dev.dynaloom.acceptance.faults.NetworkFixture;
import dev.dynaloom.acceptance.faults.NetworkTable;
import dev.dynaloom.acceptance.faults.Note;
import dev.dynaloom.acceptance.faults.NoteKey;
import dev.dynaloom.acceptance.faults.Person;
import dev.dynaloom.acceptance.faults.PersonKey;
import dev.dynaloom.acceptance.faults.RawRows;
import dev.dynaloom.acceptance.faults.TicketKey;
import dev.dynaloom.runtime.AuditReport;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.TableOptions;
import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;

/** Each kind of damage is planted, found by an audit, and mended by a repair. */
class DamageTest extends NetworkFixture {
  private static final TicketKey TICKET = TicketKey.of(1);
  private static final NoteKey NOTE = NoteKey.of(1);
  private static final MembershipKey MEMBERSHIP = MembershipKey.of(1, 1);

  private Set<Map<String, AttributeValue>> sound;

  @BeforeEach
  void addOneOfEverything() {
    db.transaction(
        tx -> {
          tx.person().update(ANN, ann -> ann.email("ann@example.com"));
          tx.ticket().create(ticket(1));
          tx.note().create(new Note(1, "red", "text"));
          tx.membership().link(member(1));
          tx.like().link(new Like(2, 1, 0, null));
          tx.friendship().link(new Friendship(2, 1, 0, null, null));
          tx.follow().link(new Follow(3, 3, 0, null, null));
          tx.meeting().link(new Meeting(1, 2, 1, 0));
        });
    sound = contents();
  }

  @Test
  void aSoundTableIsScannedOnceAndNotWritten() {
    NetworkTable recorded = with((request, engine) -> engine.apply(request));

    AuditReport report = recorded.repair();

    assertThat(report).isEqualTo(new AuditReport(sound.size(), List.of(), List.of()));
    assertThat(sandbox.requests()).noneMatch(Faults.WRITE);
    assertThat(sandbox.requests(ScanRequest.class))
        .extracting(ScanRequest::segment)
        .doesNotHaveDuplicates()
        .hasSizeGreaterThan(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Membership.mirror", "Meeting.via", "Person.unique.email", "Note.lookup.byTopic"})
  void aMissingRow(String kind) {
    rows.delete(keyOf(kind));

    assertRestored(MISSING_ROW);
  }

  @Test
  void theMissingFarEndOfASymmetricEdge() {
    rows.delete(FriendshipKey.of(2, 1));

    assertRestored(MISSING_ROW);
  }

  @Test
  void anUnequalMirror() {
    rows.set(keyOf("Membership.mirror"), "weight", fromN("9"));

    assertRestored(UNEQUAL_ROW);
  }

  @Test
  void anUnequalLookupRow() {
    rows.set(keyOf("Note.lookup.byTopic"), "text", null);

    assertRestored(UNEQUAL_ROW);
  }

  @Test
  void aStaleIndexKey() {
    rows.set(TICKET, "GSI1SK", fromS("Ticket#wrong"));

    assertRestored(STALE_KEYS);
  }

  @Test
  void aMissingIndexKeyOnAnEdge() {
    rows.set(LikeKey.of(2, 1), "GSI1PK", null);

    assertRestored(STALE_KEYS);
  }

  @Test
  void anItemLeftInASparseIndex() {
    rows.set(TICKET, "status", fromS("CLOSED"));

    assertMended(STALE_KEYS);
    assertThat(db.ticket().open().list()).isEmpty();
  }

  @Test
  void aStaleCopy() {
    rows.set(LikeKey.of(2, 1), "title", fromS("Draughts"));

    assertRestored(STALE_COPY);
  }

  @Test
  void aNodeRenamedByHand() {
    rows.set(ANN, "name", fromS("Anne"));

    assertMended(STALE_COPY);
    assertThat(db.friendship().from(BOB).list())
        .extracting(Friendship::friendName)
        .containsExactly("Anne");
  }

  @Test
  void aUniqueFieldChangedByHand() {
    rows.set(ANN, "email", fromS("anne@example.com"));

    assertMended(STALE_KEYS, MISSING_ROW, ORPHANED_ROW);
    assertThat(db.person().getByEmail("anne@example.com")).isPresent();
    assertThat(rows.ofKind("Person.unique.email")).hasSize(1);
  }

  @Test
  void anOrphanedGuard() {
    db.person().create(new Person(9, "Ivy", "ivy@example.com", 0, 0));
    rows.delete(PersonKey.of(9));

    assertRestored(ORPHANED_ROW);
  }

  @Test
  void aGuardThatNamesTheWrongOwner() {
    rows.set(
        keyOf("Person.unique.email"),
        "_owner",
        AttributeValue.fromL(List.of(fromS(BOB.partitionKey()), fromS(BOB.sortKey()))));

    assertRestored(DUPLICATE, ORPHANED_ROW);
  }

  @Test
  void anOrphanedLookupRow() {
    rows.delete(NOTE);

    assertMended(ORPHANED_ROW);
    assertThat(db.note().byTopic("red").list()).isEmpty();
  }

  @Test
  void aMirrorWithoutItsMainRow() {
    rows.delete(MEMBERSHIP);

    assertMended(ORPHANED_ROW, WRONG_COUNT);
    assertThat(titles()).isEmpty();
    assertThat(db.club().edgeCounts(CHESS).total()).isEqualTo(1);
  }

  @Test
  void danglingEdges() {
    rows.delete(CHESS);

    assertMended(DANGLING_EDGE);
    assertThat(sandbox.keys()).noneMatch(key -> key.contains("Club"));
    assertThat(db.person().edgeCounts(ANN).from(Membership.class)).isZero();
  }

  @ParameterizedTest
  @CsvSource({"_edges.Membership.to, 5", "_edges.Like.to, 0", "_edges, 0", "_stale, -1"})
  void aWrongCount(String counter, String count) {
    rows.set(CHESS, counter, fromN(count));

    assertRestored(WRONG_COUNT);
  }

  @Test
  void aCountOfStaleCopiesThatDoNotExist() {
    rows.set(CHESS, "_stale", fromN("3"));

    assertRestored(WRONG_COUNT, UNFINISHED_WORK);
  }

  @Test
  void anInterruptedRename() {
    assertThatThrownBy(
            () ->
                with(Faults.crashingAt(Faults.TRANSACTION))
                    .club()
                    .updateInSteps(CHESS, club -> club.title("Go")))
        .isInstanceOf(Faults.Crash.class);

    assertMended(UNFINISHED_WORK, STALE_COPY);
    assertThat(titles()).containsExactly("Go");
  }

  @Test
  void anInterruptedDelete() {
    assertThatThrownBy(
            () -> with(Faults.crashingAt(Faults.TRANSACTION)).club().deleteWithEdges(CHESS))
        .isInstanceOf(Faults.Crash.class);

    assertMended(UNFINISHED_WORK);
    assertThat(sandbox.keys()).noneMatch(key -> key.contains("Club"));
  }

  @Test
  void aDuplicateIsLeftToItsOwner() {
    rows.set(BOB, "email", fromS("ann@example.com"));

    assertAuditFinds(DUPLICATE);
    assertThat(db.repair().findings()).map(Finding::kind).containsExactly(DUPLICATE);
    assertThat(db.person().get(BOB).map(Person::email)).contains("ann@example.com");
    assertThat(db.person().getByEmail("ann@example.com").map(Person::id)).contains(1L);
  }

  @Test
  void aDuplicateHidesNeitherOtherDamageNorWhyItStays() {
    rows.set(BOB, "email", fromS("ann@example.com"));
    rows.set(BOB, "_type", null);

    assertThat(with(Faults.failing(Faults.WRITE, Faults::throttling)).repair().findings())
        .allMatch(finding -> finding.message().contains("Not mended: "))
        .map(Finding::kind)
        .containsExactly(STALE_KEYS, DUPLICATE);
    assertThat(db.repair().findings()).map(Finding::kind).containsExactly(DUPLICATE);
  }

  @Test
  void anUnreadableValueIsLeftWithItsGoodMirror() {
    rows.set(MEMBERSHIP, "weight", fromS("heavy"));

    assertLeft(UNREADABLE, UNEQUAL_ROW);
  }

  @Test
  void aRowWhoseKeysCannotBeMadeIsLeft() {
    rows.set(TICKET, "priority", fromS("high"));

    assertLeft(UNREADABLE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"chess", "2"})
  void anEdgeWithADamagedEndKeepsItsMirrorAndItsCounts(String club) {
    rows.set(MEMBERSHIP, "club", club.equals("2") ? fromN(club) : fromS(club));

    assertLeft(UNREADABLE);
  }

  @Test
  void rowsOfUnknownTypesAreNotDamage() {
    rows.put(
        Map.of("PK", fromS(ANN.partitionKey()), "SK", fromS("Badge#1"), "_type", fromS("Badge")));
    rows.put(Map.of("PK", fromS("settings"), "SK", fromS("settings")));

    assertLeft();
  }

  @Test
  void aRewriteMakesNoVersion() {
    rows.delete(keyOf("Person.unique.email"));
    CharterKey charter = CharterKey.of(db.charter().create(new Charter(1, "text", 0)));
    rows.set(charter, "_own", AttributeValue.fromL(List.of(fromS("_gone"), fromS("_gone"))));
    AttributeValue rev = rows.get(charter).get("_rev");

    assertMended(MISSING_ROW, STALE_KEYS);

    assertThat(rows.get(charter))
        .containsEntry("version", fromN("1"))
        .doesNotContainEntry("_rev", rev);
    assertThat(rows.ofKind("Charter.history")).hasSize(1);
  }

  @Test
  void aRepairRemovesOnlyTheTokensThatHaveLapsed() {
    TableOptions earlier =
        Faults.options(sandbox).withClock(Clock.offset(Clock.systemUTC(), Duration.ofDays(-2)));
    NetworkTable.on(sandbox.rawClient(), earlier)
        .transaction("old", tx -> tx.ticket().create(ticket(2)));
    db.transaction("recent", tx -> tx.ticket().create(ticket(3)));

    db.repair();

    assertThat(rows.ofKind("_token"))
        .singleElement()
        .satisfies(row -> assertThat(row.get("PK").s()).endsWith("recent"));
  }

  @Test
  void theAsynchronousTableDoesTheSame() {
    rows.delete(keyOf("Membership.mirror"));
    NetworkAsyncTable async = NetworkAsyncTable.on(sandbox.asyncClient(), sandbox.name());

    assertThat(async.audit().join().findings())
        .extracting(Finding::kind)
        .containsExactly(MISSING_ROW);
    assertThat(async.repair().join().mended()).hasSize(1);
    assertThat(contents()).isEqualTo(sound);
  }

  private void assertRestored(Finding.Kind... kinds) {
    assertMended(kinds);
    assertThat(contents()).isEqualTo(sound);
  }

  private void assertMended(Finding.Kind... kinds) {
    assertAuditFinds(kinds);

    AuditReport repair = db.repair();

    assertThat(repair.findings()).isEmpty();
    assertThat(repair.mended()).isNotEmpty();
    assertSound();
  }

  private void assertLeft(Finding.Kind... kinds) {
    Set<Map<String, AttributeValue>> damaged = contents();
    assertAuditFinds(kinds);

    AuditReport repair = db.repair();

    assertThat(repair.findings().stream().map(Finding::kind).distinct())
        .containsExactlyInAnyOrder(kinds);
    assertThat(repair.mended()).isEmpty();
    assertThat(contents()).isEqualTo(damaged);
  }

  private void assertAuditFinds(Finding.Kind... kinds) {
    sandbox.forgetRequests();
    List<Finding> findings = with((request, engine) -> engine.apply(request)).audit().findings();
    assertThat(findings.stream().map(Finding::kind).distinct())
        .as("%s", findings)
        .containsExactlyInAnyOrder(kinds);
    assertThat(sandbox.requests()).noneMatch(Faults.WRITE);
  }

  private RawRows.Key keyOf(String kind) {
    return RawRows.Key.of(rows.ofKind(kind).get(0));
  }

  /** Without the mark of the last write, and a count of stale copies that is zero. */
  private Set<Map<String, AttributeValue>> contents() {
    Set<Map<String, AttributeValue>> contents = new HashSet<>();
    for (Map<String, AttributeValue> stored : sandbox.rows()) {
      Map<String, AttributeValue> row = new TreeMap<>(stored);
      row.remove("_rev");
      row.remove("_stale", fromN("0"));
      contents.add(row);
    }
    return contents;
  }
}
