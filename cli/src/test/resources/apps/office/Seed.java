package com.example.office;

import com.example.office.Office.*;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.TableOptions;
import java.math.BigDecimal;
import java.time.*;
import java.util.*;
import java.util.stream.*;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Writes and reads through the generated code, so that no test rests on the command line alone. */
public final class Seed {
  private static final Instant MAY = Instant.parse("2024-05-20T07:05:29.123456789Z");
  private static final int RING = 24;

  public static void office(DynamoDbClient client, String table) {
    var options = TableOptions.defaults().withTableName(table);
    OfficeTable db = OfficeTable.on(client, options.withClock(Clock.fixed(MAY, ZoneOffset.UTC)));
    db.createTable();
    db.plan().create(new Plan("gold", 0));
    for (String org : List.of("acme", "acme2")) {
      db.team().create(new Team(org, "web", "Web of " + org, "gold", null, 0));
      db.person().create(person(org, 1, null));
      db.person().create(person(org, 2, 1L));
      db.team().update(TeamKey.of(org, "web"), team -> team.lead(2L));
      db.friend().link(new Friend(org, 2, 1));
    }
    db.memo().create(new Memo("m", "first", 0, null));
    db.memo().update(MemoKey.of("m"), memo -> memo.text("second"));
    db.memo().create(new Memo("kept", "until then", 0, Instant.parse("2100-01-01T00:00:00Z")));
    db.memo().create(new Memo("gone", "expired", 0, MAY.plusSeconds(60)));
    db.sale().create(new Sale(1, "York", MAY, new BigDecimal("9.5")));
    db.sale().create(new Sale(2, "York", MAY.plusSeconds(60), new BigDecimal("100")));
    db.sale().create(new Sale(3, "Hull", MAY, new BigDecimal("1")));
    db.specimen()
        .create(
            new Specimen(
                -1,
                "a\033[2J\r\n\u009b\u202e\u2028\"\\ \u00e9\uD83D\uDE00",
                new byte[] {0, -1},
                new BigDecimal("184467440737095516160.00000000000000001"),
                0.1f,
                Colour.GREEN,
                MAY.atZone(ZoneId.of("Europe/Paris")),
                Set.of(new byte[] {1}),
                Set.of(true),
                List.of(new Disc(1e-7, Set.of(3, 4)), new Dot(), new Disc(2, Set.of())),
                Map.of("$bytes", "AA=="),
                Map.of(LocalDate.of(2024, 5, 20), List.of(Long.MIN_VALUE))));
  }

  /** Too many for one transaction, each the deputy of the next. */
  public static void ring(DynamoDbClient client, String table) {
    OfficeTable db = OfficeTable.on(client, table);
    db.createTable();
    db.plan().create(new Plan("gold", 0));
    db.team().create(new Team("acme", "web", "Web", "gold", null, 0));
    for (long id = 1; id <= RING; id++) {
      db.person().create(person("acme", id, id == 1 ? null : id - 1));
    }
    db.person().update(PersonKey.of("acme", 1), first -> first.deputy((long) RING));
  }

  public static void billing(DynamoDbClient client, String table) {
    BillingTable db = BillingTable.on(client, table);
    db.createTable();
    db.account().create(new Billing.Account("a1", "Ann"));
    db.bill().create(new Billing.Bill("a1", 7, new BigDecimal("1.50")));
    db.bill().create(new Billing.Bill("a1", 8, new BigDecimal("2")));
  }

  public static void archive(DynamoDbClient client, String table) {
    ArchiveTable db = ArchiveTable.on(client, table);
    db.createTable();
    db.scan()
        .create(
            new Archive.Scan(
                new byte[] {0, -1},
                AttributeValue.fromM(Map.of("$set", AttributeValue.fromNs(List.of("7")))),
                AttributeValue.fromNul(true),
                Map.of("set", Set.of("a"), "list", Arrays.asList("a", null, true, 1.5)),
                Arrays.asList("a", null),
                Date.from(MAY)));
  }

  /** Every value that the seeds write, as the application reads it. */
  public static List<Object> values(DynamoDbClient client, String table) {
    OfficeTable db = OfficeTable.on(client, table);
    List<ItemKey<?>> keys = new ArrayList<>();
    keys.addAll(List.of(PlanKey.of("gold"), SpecimenKey.of(-1)));
    Stream.of("m", "kept", "gone").map(MemoKey::of).forEach(keys::add);
    List<Object> values = new ArrayList<>();
    var snapshot = db.snapshot(keys);
    keys.forEach(key -> snapshot.get(key).ifPresent(values::add));
    for (String org : List.of("acme", "acme2")) {
      db.team().get(TeamKey.of(org, "web")).ifPresent(values::add);
      var people = LongStream.rangeClosed(1, RING).mapToObj(id -> PersonKey.of(org, id)).toList();
      var found = db.person().getAll(people);
      people.stream().filter(found::containsKey).map(found::get).forEach(values::add);
      values.addAll(db.friend().from(PersonKey.of(org, 2)).list());
    }
    values.addAll(db.sale().ofShop("York").list());
    values.addAll(db.sale().ofShop("Hull").list());
    return values;
  }

  private static Person person(String org, long id, Long deputy) {
    return new Person(org, id, id + "@" + org, Set.of("t" + id), "web", "", deputy, 0, MAY, MAY);
  }
}
