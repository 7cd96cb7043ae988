package dev.dynaloom.acceptance.repair;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.faults.Club;
import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.faults.Membership;
import dev.dynaloom.acceptance.faults.MembershipKey;
import dev.dynaloom.acceptance.faults.NetworkFixture;
import dev.dynaloom.acceptance.faults.NetworkTable;
import dev.dynaloom.acceptance.faults.Person;
import dev.dynaloom.acceptance.faults.PersonKey;
import dev.dynaloom.acceptance.faults.RawRows;
import dev.dynaloom.acceptance.faults.TicketKey;
import dev.dynaloom.runtime.AuditReport;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.testsupport.Interceptor;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanResponse;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItemsRequest;

/** Other writers come between the requests of an audit or a repair. */
class LiveRepairTest extends NetworkFixture {
  private static final MembershipKey MEMBERSHIP = MembershipKey.of(1, 1);
  private static final String MEMBERS = "_edges.Membership.to";

  @Test
  void aRewriteDoesNotUndoAnUpdate() {
    db.membership().link(member(1));
    deleteTheMirror();

    overtakenBy(() -> db.membership().update(MEMBERSHIP, edge -> edge.weight(5))).repair();

    assertThat(db.membership().to(CHESS).list()).containsExactly(new Membership(1, 1, 5, "Chess"));
    assertSound();
  }

  @Test
  void aRewriteDoesNotBringBackAnUnlinkedEdge() {
    db.membership().link(member(1));
    deleteTheMirror();

    overtakenBy(() -> db.membership().unlink(MEMBERSHIP)).repair();

    assertThat(titles()).isEmpty();
    assertSound();
  }

  @Test
  void anOrphanedGuardStaysIfItsOwnerComesBack() {
    Person ivy = new Person(9, "Ivy", "ivy@example.com", 0, 0);
    rows.delete(PersonKey.of(db.person().create(ivy)));

    overtakenBy(() -> db.person().create(ivy)).repair();

    assertThat(db.person().getByEmail("ivy@example.com")).isPresent();
  }

  @Test
  void anOrphanedMirrorStaysIfItsEdgeIsLinkedAgain() {
    db.membership().link(member(1));
    rows.delete(MEMBERSHIP);

    overtakenBy(() -> db.membership().link(member(1))).repair();

    assertThat(titles()).containsExactly("Chess");
    assertSound();
  }

  @Test
  void aDanglingEdgeStaysIfItsNodeComesBack() {
    db.membership().link(member(1));
    rows.delete(CHESS);

    overtakenBy(() -> db.club().create(new Club(1, "Go"))).repair();

    assertThat(titles()).containsExactly("Go");
    assertSound();
  }

  @Test
  void aCountIsNotCorrectedFromAScanThatALinkAndAnUnlinkPassedThrough() {
    db.membership().link(member(1));
    rows.set(CHESS, MEMBERS, fromN("7"));
    // The stored count is the same after each scan, and each scan sees an edge too many.
    AtomicInteger scans = new AtomicInteger();
    Interceptor passingLink =
        (request, engine) -> {
          boolean passes =
              request instanceof ScanRequest
                  && (scans.get() > 0 || rows.get(CHESS).containsKey("_fence"))
                  && scans.incrementAndGet() <= 8;
          if (passes) {
            db.membership().link(member(2));
          }
          DynamoDbResponse response = engine.apply(request);
          if (passes) {
            db.membership().unlink(MembershipKey.of(2, 1));
          }
          return response;
        };

    serial(passingLink).repair();

    assertThat(scans).hasValueGreaterThan(0);
    assertThat(db.club().edgeCounts(CHESS).to(Membership.class)).isEqualTo(1);
    assertSound();
  }

  @Test
  void aSoundCountSurvivesTwoScansThatMissItsEdge() {
    db.membership().link(member(1));
    AtomicInteger misses = new AtomicInteger();
    Interceptor missing =
        (request, engine) -> {
          DynamoDbResponse response = engine.apply(request);
          return response instanceof ScanResponse page
                  && page.items().stream().anyMatch(LiveRepairTest::isMembership)
                  && misses.incrementAndGet() <= 2
              ? page.toBuilder()
                  .items(page.items().stream().filter(row -> !isMembership(row)).toList())
                  .build()
              : response;
        };

    assertThat(serial(missing).repair().mended()).isEmpty();

    assertThat(misses).hasValueGreaterThan(2);
    assertSound();
  }

  @Test
  void aNodeThatNeverStandsStillIsReportedAndLeft() {
    rows.set(CHESS, MEMBERS, fromN("7"));
    AtomicLong next = new AtomicLong(100);
    Runnable link =
        () ->
            db.transaction(
                tx -> {
                  tx.person().create(person(next.incrementAndGet(), "Member"));
                  tx.membership().link(member(next.get()));
                });

    AuditReport report = serial(Faults.before(ScanRequest.class::isInstance, link)).repair();

    assertThat(report.findings())
        .extracting(Finding::kind, Finding::partitionKey)
        .containsExactly(tuple(Finding.Kind.UNCHECKED_COUNT, "Club#1"));
    assertThat(db.club().edgeCounts(CHESS).to(Membership.class)).isEqualTo(7 + next.get() - 100);
  }

  @Test
  void anAuditDoesNotTakeAPassingWriteForDamage() {
    db.membership().link(member(1));
    AtomicInteger writes = new AtomicInteger();
    Runnable write =
        () ->
            db.transaction(
                tx -> {
                  tx.club().update(CHESS, club -> club.title("Title " + writes.incrementAndGet()));
                  tx.person().update(ANN, ann -> ann.email(writes.get() + "@example.com"));
                });

    AuditReport report =
        serial(Faults.before(request -> !(request instanceof TransactGetItemsRequest), write))
            .audit();

    assertThat(sandbox.operations()).contains("TransactGetItems");
    assertThat(report.findings()).isEmpty();
  }

  @Test
  void aWriteBeforeEveryRequestOfARepairIsKept() {
    db.ticket().create(ticket(1));
    db.membership().putAll(List.of(member(1), member(2)));
    db.person().update(ANN, ann -> ann.email("ann@example.com"));
    deleteTheMirror();
    rows.delete(RawRows.Key.of(rows.ofKind("Person.unique.email").get(0)));
    rows.set(TicketKey.of(1), "GSI1SK", fromS("Ticket#wrong"));
    rows.set(CHESS, MEMBERS, fromN("7"));
    AtomicInteger writes = new AtomicInteger();
    Runnable write =
        () -> {
          switch (writes.getAndIncrement() % 4) {
            case 0 -> db.ticket().update(TicketKey.of(1), ticket -> ticket.addVotes(1));
            case 1 -> db.person().update(ANN, ann -> ann.addKarma(1));
            case 2 -> db.membership().update(MEMBERSHIP, edge -> edge.addWeight(1));
            default -> db.place().update(PARK, place -> place.addVisitors(1));
          }
        };

    AuditReport report = serial(Faults.before(request -> true, write)).repair();

    assertThat(report.findings()).isEmpty();
    assertThat(
            db.ticket().get(TicketKey.of(1)).orElseThrow().votes()
                + db.person().get(ANN).orElseThrow().karma()
                + db.membership().get(MEMBERSHIP).orElseThrow().weight()
                + db.place().get(PARK).orElseThrow().visitors())
        .isEqualTo(writes.get());
    assertSound();
  }

  private NetworkTable serial(Interceptor interceptor) {
    return with(interceptor, Faults.options(sandbox).withParallelism(1));
  }

  private void deleteTheMirror() {
    rows.delete(RawRows.Key.of(rows.ofKind("Membership.mirror").get(0)));
  }

  private static boolean isMembership(Map<String, AttributeValue> row) {
    return fromS("Membership").equals(row.get("_type"));
  }
}
