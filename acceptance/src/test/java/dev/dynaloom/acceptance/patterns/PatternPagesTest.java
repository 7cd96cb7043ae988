package dev.dynaloom.acceptance.patterns;

import static dev.dynaloom.acceptance.patterns.Support.Status.CLOSED;
import static dev.dynaloom.acceptance.patterns.Support.Status.OPEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.dynaloom.acceptance.patterns.Support.Account;
import dev.dynaloom.acceptance.patterns.Support.Device;
import dev.dynaloom.acceptance.patterns.Support.Login;
import dev.dynaloom.acceptance.patterns.Support.Ticket;
import dev.dynaloom.acceptance.patterns.Wiki.Article;
import dev.dynaloom.acceptance.patterns.Wiki.Heading;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.UniqueViolationException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Holds the rows and the requests that the pages in docs/patterns show. */
@EngineTest
class PatternPagesTest {
  private static final Instant NOON = Instant.parse("2024-03-20T12:00:00Z");
  private static final LocalDate DUE = LocalDate.of(2024, 3, 22);
  private static final List<Ticket> TICKETS =
      List.of(
          new Ticket(1, OPEN, DUE, "ada"),
          new Ticket(2, CLOSED, DUE, "ada"),
          new Ticket(3, OPEN, DUE, null));

  @Test
  void sparseIndexes(Sandbox sandbox) {
    SupportTable db = created(sandbox);
    db.ticket().putAll(TICKETS);

    List<Ticket> queue = db.ticket().openFor("ada").list();

    assertThat(queue).containsExactly(TICKETS.get(0));
    assertThat(indexKeys(sandbox)).containsExactly("Ticket#openFor#ada / Ticket#2024-03-22#1");
    db.ticket().update(TicketKey.of(1), ticket -> ticket.status(CLOSED));
    assertThat(indexKeys(sandbox)).isEmpty();
    db.ticket().update(TicketKey.of(1), ticket -> ticket.status(OPEN));
    assertThat(indexKeys(sandbox)).hasSize(1);
  }

  @Test
  void scans(Sandbox sandbox) {
    SupportTable db = created(sandbox);
    db.ticket().putAll(TICKETS);
    db.device().create(new Device("A7", "ada"));
    sandbox.forgetRequests();

    List<Ticket> open = db.ticket().everyOpen().segments(4).list();

    assertThat(open).extracting(Ticket::id).containsExactlyInAnyOrder(1L, 3L);
    assertThat(sandbox.operations()).hasSize(4).containsOnly("Scan");
  }

  @Test
  void consistentLookups(Sandbox sandbox) {
    SupportTable db = created(sandbox);

    db.device().create(new Device("A7", "ada"));
    List<Device> devices = db.device().byOwner("ada").consistent().list();

    assertThat(devices).containsExactly(new Device("A7", "ada"));
    assertThat(sandbox.operations()).containsExactly("TransactWriteItems", "Query");
    assertThat(sandbox.keys())
        .containsExactly("Device#A7 / Device#A7", "_lookup#Device#byOwner#ada / Device#A7");
    assertThat(
            sandbox.operationsOf(
                () -> db.device().update(DeviceKey.of("A7"), device -> device.owner("bob"))))
        .containsExactly("GetItem", "TransactWriteItems");
  }

  @Test
  void projections(Sandbox sandbox) {
    WikiTable db = WikiTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.article().create(new Article(1, "keys", "Sorting", "A long text", 0));

    List<Heading> contents = db.article().headings("keys").list();

    assertThat(contents).containsExactly(new Heading(1, "Sorting"));
    assertThat(indexKeys(sandbox)).containsExactly("Article#headings#keys / Article#Sorting#1");
    assertThat(
            sandbox
                .rawClient()
                .scan(scan -> scan.tableName(sandbox.name()).indexName("GSI1"))
                .items()
                .get(0))
        .containsOnlyKeys("PK", "SK", "GSI1PK", "GSI1SK", "_type", "id", "title");
  }

  @Test
  void uniqueValues(Sandbox sandbox) {
    SupportTable db = created(sandbox);

    db.account().create(new Account(1, "Ada@example.com"));
    Optional<Account> found = db.account().getByEmail("ADA@example.com");

    assertThat(found).contains(new Account(1, "Ada@example.com"));
    assertThat(sandbox.operations()).containsExactly("TransactWriteItems", "GetItem", "GetItem");
    assertThat(sandbox.keys())
        .containsExactly(
            "Account#1 / Account#1", "_unique#Account#email#ada@example.com / _unique");
    assertThatThrownBy(() -> db.account().create(new Account(2, "ada@example.com")))
        .isInstanceOf(UniqueViolationException.class)
        .hasMessageContaining("email");
  }

  @Test
  void expiry(Sandbox sandbox) {
    created(sandbox).login().create(new Login("t1", 1, NOON.plusSeconds(3600)));

    Clock later = Clock.fixed(NOON.plus(Duration.ofHours(2)), ZoneOffset.UTC);
    SupportTable db =
        SupportTable.on(
            sandbox.client(),
            TableOptions.defaults().withTableName(sandbox.name()).withClock(later));
    Optional<Login> gone = db.login().get(LoginKey.of("t1"));

    assertThat(gone).isEmpty();
    assertThat(sandbox.rows())
        .extracting(row -> row.get("PK").s(), row -> row.get("_ttl").n())
        .containsExactly(tuple("Login#t1", "1710939600"));
    assertThat(db.login().create(new Login("t1", 2, NOON.plus(Duration.ofDays(1)))).account())
        .isEqualTo(2);
  }

  private static SupportTable created(Sandbox sandbox) {
    SupportTable db =
        SupportTable.on(
            sandbox.client(),
            TableOptions.defaults()
                .withTableName(sandbox.name())
                .withClock(Clock.fixed(NOON, ZoneOffset.UTC)));
    db.createTable();
    sandbox.forgetRequests();
    return db;
  }

  private static List<String> indexKeys(Sandbox sandbox) {
    return sandbox.rows().stream()
        .filter(row -> row.containsKey("GSI1PK"))
        .map(row -> row.get("GSI1PK").s() + " / " + row.get("GSI1SK").s())
        .toList();
  }
}
