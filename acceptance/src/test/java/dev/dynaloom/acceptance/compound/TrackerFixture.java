package dev.dynaloom.acceptance.compound;

import dev.dynaloom.acceptance.compound.Tracker.Counter;
import dev.dynaloom.acceptance.compound.Tracker.Issue;
import dev.dynaloom.acceptance.compound.Tracker.Mention;
import dev.dynaloom.acceptance.compound.Tracker.Page;
import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A fresh tracker table for each test, on clocks that the test can set. */
@EngineTest
abstract class TrackerFixture {
  static final Instant MONDAY = Instant.parse("2030-01-07T09:00:00.123456Z");
  static final Instant TUESDAY = MONDAY.plus(Duration.ofDays(1));
  static final Instant FRIDAY = MONDAY.plus(Duration.ofDays(4));
  static final CounterKey WEB = CounterKey.of("web");
  static final IssueKey FIRST = IssueKey.of("web", 1);
  static final PageKey HOME = PageKey.of(1);

  Sandbox sandbox;

  /** On Monday. Its requests are recorded. */
  TrackerTable db;

  /** On Monday too, but unrecorded. */
  TrackerTable rival;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = at(MONDAY);
    rival = TrackerTable.on(sandbox.rawClient(), options(MONDAY));
    rival.createTable();
  }

  TableOptions options(Instant now) {
    return Faults.options(sandbox).withClock(Clock.fixed(now, ZoneOffset.UTC));
  }

  TrackerTable at(Instant now) {
    return TrackerTable.on(sandbox.client(), options(now));
  }

  TrackerTable with(Interceptor interceptor) {
    return TrackerTable.on(sandbox.client(interceptor), options(MONDAY));
  }

  /** Changes a row as another program would. */
  void edit(ItemKey<?> key, String expression) {
    sandbox
        .rawClient()
        .updateItem(
            update ->
                update
                    .tableName(sandbox.name())
                    .key(
                        Map.of(
                            "PK",
                            AttributeValue.fromS(key.partitionKey()),
                            "SK",
                            AttributeValue.fromS(key.sortKey())))
                    .updateExpression(expression));
  }

  static long next(TrackerTable db) {
    long number = db.counter().upsert(new Counter("web", 0), c -> c.addLast(1)).last();
    return number;
  }

  static Issue issue(long number, String title) {
    return new Issue("web", number, title, null, null);
  }

  static Page page(long id, String text) {
    return new Page(id, text, 0, null, 0);
  }

  static Mention mention(long from, long to) {
    return new Mention(from, to, 0, null, null, null);
  }
}
