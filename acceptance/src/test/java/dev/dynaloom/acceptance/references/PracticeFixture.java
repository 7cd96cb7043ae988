package dev.dynaloom.acceptance.references;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.faults.RawRows;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A fresh table with two clinics and a doctor, and a way to come between a write and its reads. */
@EngineTest
abstract class PracticeFixture {
  static final ClinicKey NORTH = ClinicKey.of(1);
  static final ClinicKey SOUTH = ClinicKey.of(2);
  static final DoctorKey ANN = DoctorKey.of(1);

  Sandbox sandbox;
  PracticeTable db;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = PracticeTable.on(sandbox.client(), options());
    db.createTable();
    db.clinic().putAll(List.of(clinic(1, "York"), clinic(2, "Hull")));
    db.doctor().create(doctor(1, "Ann", null));
  }

  TableOptions options() {
    return TableOptions.defaults().withTableName(sandbox.name()).withRetries(10, Duration.ZERO);
  }

  /** A table whose first write is sent only after the rival's. */
  PracticeTable overtakenBy(Runnable rival) {
    return PracticeTable.on(
        sandbox.client(Faults.before(Faults.first(Faults.WRITE), rival)), options());
  }

  /** Runs the consumer until the stream holds nothing new. */
  void consume() {
    ChangePoller poller = db.changeConsumer().poller(sandbox.streamsClient(), "test");
    while (poller.poll() > 0) {}
  }

  void assertClean() {
    assertThat(db.audit().findings()).isEmpty();
  }

  Clinic clinic(ClinicKey key) {
    return db.clinic().get(key).orElseThrow();
  }

  Visit visit(long id) {
    return db.visit().get(VisitKey.of(id)).orElseThrow();
  }

  Map<String, AttributeValue> row(ItemKey<?> key) {
    return sandbox.rawClient().getItem(get -> get.tableName(sandbox.name()).key(keyOf(key))).item();
  }

  long number(ItemKey<?> key, String attribute) {
    AttributeValue value = row(key).get(attribute);
    return value == null ? 0 : Long.parseLong(value.n());
  }

  /** Sets an attribute as another program would. */
  void plant(ItemKey<?> key, String attribute, AttributeValue value) {
    new RawRows(sandbox).set(key, attribute, value);
  }

  void addVisits(int count, long clinic, Long doctor) {
    db.visit()
        .putAll(
            LongStream.rangeClosed(1, count)
                .mapToObj(id -> visit(id, clinic, doctor, "0"))
                .toList());
  }

  static Clinic clinic(long id, String city) {
    return new Clinic(id, "Clinic " + id, city, null, 0, null);
  }

  static Doctor doctor(long id, String name, Long mentor) {
    return new Doctor(id, name, "Dr", mentor, null, 0, 0);
  }

  static Visit visit(long id, long clinic, Long doctor, String fee) {
    return new Visit(id, clinic, doctor, (int) id, new BigDecimal(fee), true, null, null);
  }

  static Map<String, AttributeValue> keyOf(ItemKey<?> key) {
    return Map.of(
        "PK", AttributeValue.fromS(key.partitionKey()), "SK", AttributeValue.fromS(key.sortKey()));
  }
}
