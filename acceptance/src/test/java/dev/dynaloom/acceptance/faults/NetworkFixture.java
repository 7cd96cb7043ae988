package dev.dynaloom.acceptance.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;

/** A table with three people, a club and a place, and a client to which nothing happens. */
@EngineTest
public abstract class NetworkFixture {
  protected static final PersonKey ANN = PersonKey.of(1);
  protected static final PersonKey BOB = PersonKey.of(2);
  protected static final PersonKey CAT = PersonKey.of(3);
  protected static final ClubKey CHESS = ClubKey.of(1);
  protected static final PlaceKey PARK = PlaceKey.of(1);

  protected Sandbox sandbox;
  protected RawRows rows;
  protected NetworkTable db;

  @BeforeEach
  void fillTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    rows = new RawRows(sandbox);
    db = NetworkTable.on(sandbox.rawClient(), Faults.options(sandbox));
    db.createTable();
    db.transaction(
        tx -> {
          tx.person().create(person(1, "Ann"));
          tx.person().create(person(2, "Bob"));
          tx.person().create(person(3, "Cat"));
          tx.club().create(new Club(1, "Chess"));
          tx.place().create(new Place(1, 0));
        });
  }

  /** A client whose requests are recorded, and pass the interceptor. */
  protected NetworkTable with(Interceptor interceptor) {
    return with(interceptor, Faults.options(sandbox));
  }

  protected NetworkTable with(Interceptor interceptor, TableOptions options) {
    return NetworkTable.on(sandbox.client(Faults.chain(interceptor, new TokenMemory())), options);
  }

  /** A client that a rival overtakes between its reads and its first write. */
  protected NetworkTable overtakenBy(Runnable rival) {
    return with(Faults.before(Faults.first(Faults.WRITE), rival));
  }

  protected void assertSound() {
    assertThat(db.audit().findings()).isEmpty();
  }

  protected static Person person(long id, String name) {
    return new Person(id, name, null, 0, 0);
  }

  protected static Membership member(long person) {
    return new Membership(person, 1, 0, null);
  }

  protected static Ticket ticket(long id) {
    return new Ticket(id, 7, Ticket.Status.OPEN, 1, 0);
  }

  /** The title on each of the club's memberships. */
  protected List<String> titles() {
    return db.membership().to(CHESS).list().stream().map(Membership::title).toList();
  }

  protected void addMembers(int count) {
    for (long start = 100; start < 100 + count; start += 25) {
      long[] ids = LongStream.range(start, Math.min(start + 25, 100L + count)).toArray();
      db.transaction(
          tx -> {
            for (long id : ids) {
              tx.person().create(person(id, "Member " + id));
              tx.membership().link(member(id));
            }
          });
    }
  }
}
