package dev.dynaloom.benchmarks;

import dev.dynaloom.benchmarks.model.Account;
import dev.dynaloom.benchmarks.model.AccountKey;
import dev.dynaloom.benchmarks.model.Clinic;
import dev.dynaloom.benchmarks.model.ClinicKey;
import dev.dynaloom.benchmarks.model.Follow;
import dev.dynaloom.benchmarks.model.FollowKey;
import dev.dynaloom.benchmarks.model.Interest;
import dev.dynaloom.benchmarks.model.InterestKey;
import dev.dynaloom.benchmarks.model.Nurse;
import dev.dynaloom.benchmarks.model.Order;
import dev.dynaloom.benchmarks.model.OrderKey;
import dev.dynaloom.benchmarks.model.Orders;
import dev.dynaloom.benchmarks.model.Person;
import dev.dynaloom.benchmarks.model.PracticeTable;
import dev.dynaloom.benchmarks.model.Room;
import dev.dynaloom.benchmarks.model.ShopTable;
import dev.dynaloom.benchmarks.model.Status;
import dev.dynaloom.benchmarks.model.Tag;
import dev.dynaloom.benchmarks.model.TagKey;
import dev.dynaloom.benchmarks.model.Visit;
import dev.dynaloom.benchmarks.model.VisitKey;
import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.Sandbox;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.Record;

/** Requests, capacity and storage of each operation on the engine, beside the least possible. */
final class Costs {
  private final Meter meter;

  /**
   * What a hand-written design with the same guarantee needs, worked out in docs/performance.md.
   */
  private record Least(int requests, double readUnits, long writeUnits) {}

  private Costs(Meter meter) {
    this.meter = meter;
  }

  static void run() {
    try (Sandbox sandbox = Sandbox.open(Engine.MOTO)) {
      ShopTable setUp = ShopTable.on(sandbox.client(), sandbox.name());
      setUp.createTable();
      setUp.person().putAll(List.of(new Person(1, "Ann"), new Person(2, "Bob")));
      setUp.tag().create(new Tag(1, "Chess"));
      Meter meter = new Meter(sandbox);
      ShopTable db = ShopTable.on(sandbox.client(meter), sandbox.name());
      Scoreboard.heading(
          "Cost",
          "Operation",
          "Requests",
          "Read units",
          "Write units",
          "Least by hand",
          "Bytes added",
          "Of them bookkeeping");
      Costs costs = new Costs(meter);
      costs.entities(db);
      costs.edges(db);
    }
    try (Sandbox sandbox = Sandbox.open(Engine.MOTO)) {
      PracticeTable setUp = PracticeTable.on(sandbox.client(), sandbox.name());
      setUp.createTable();
      setUp
          .clinic()
          .putAll(List.of(new Clinic(1, "North", "York", 0), new Clinic(2, "South", "Hull", 0)));
      Meter meter = new Meter(sandbox);
      new Costs(meter).references(PracticeTable.on(sandbox.client(meter), sandbox.name()), sandbox);
    }
  }

  private void entities(ShopTable db) {
    Order order = Orders.sample(0);
    OrderKey key = OrderKey.of(order.orderId());
    row("Create an order, in one index", new Least(1, 0, 2), () -> db.order().create(order));
    row("Get it", new Least(1, 0.5, 0), () -> db.order().get(key));
    row("Query it", new Least(1, 0.5, 0), () -> db.order().byCustomer(Orders.CUSTOMER).list());
    row("Put it", new Least(1, 0, 2), () -> db.order().put(order));
    row(
        "Update a plain field",
        new Least(1, 0, 2),
        () -> db.order().update(key, o -> o.gift(false)));
    row(
        "Update part of its index key",
        new Least(2, 1, 3),
        () -> db.order().update(key, o -> o.status(Status.SHIPPED)));
    row("Delete it", new Least(1, 0, 2), () -> db.order().delete(key));
    AccountKey account = AccountKey.of(1);
    row(
        "Create with a unique field",
        new Least(1, 0, 4),
        () -> db.account().create(new Account(1, "ann@example.com", 0)));
    row(
        "Add to another field",
        new Least(1, 0, 1),
        () -> db.account().update(account, a -> a.addBalance(5)));
    row(
        "Get by the unique field",
        new Least(2, 2, 0),
        () -> db.account().getByEmail("ann@example.com"));
    row(
        "Change the unique field",
        new Least(2, 1, 6),
        () -> db.account().update(account, a -> a.email("bob@example.com")));
    row("Delete with a unique field", new Least(2, 1, 4), () -> db.account().delete(account));
  }

  private void edges(ShopTable db) {
    FollowKey follow = FollowKey.of(1, 2);
    row(
        "Link, mirrored and enforced",
        new Least(1, 0, 8),
        () -> db.follow().link(new Follow(1, 2, false)));
    row(
        "Update the link, and return it",
        new Least(2, 1, 4),
        () -> db.follow().update(follow, f -> f.muted(true)));
    row(
        "Update the link in a transaction",
        new Least(1, 0, 4),
        () -> db.transaction(tx -> tx.follow().update(follow, f -> f.muted(false))));
    row("Unlink", new Least(1, 0, 8), () -> db.follow().unlink(follow));
    row("Link with a copy", new Least(2, 1, 8), () -> db.interest().link(new Interest(1, 1, null)));
    row(
        "Change the copied field, with one link",
        new Least(3, 2, 6),
        () -> db.tag().update(TagKey.of(1), t -> t.title("Poker")));
    row("Unlink with a copy", new Least(1, 0, 8), () -> db.interest().unlink(InterestKey.of(1, 1)));
  }

  private void references(PracticeTable db, Sandbox sandbox) {
    VisitKey visit = VisitKey.of(1);
    ClinicKey north = ClinicKey.of(1);
    row(
        "Create a child, with a total",
        new Least(1, 0, 4),
        () -> db.visit().create(new Visit(1, 1, 40, "")));
    row(
        "Update a plain field of it",
        new Least(1, 0, 1),
        () -> db.visit().update(visit, v -> v.note("late")));
    row("Change what it adds", new Least(2, 1, 4), () -> db.visit().update(visit, v -> v.fee(50)));
    row(
        "Move it to another parent",
        new Least(2, 1, 6),
        () -> db.visit().update(visit, v -> v.clinic(2)));
    row("Delete the child", new Least(2, 1, 4), () -> db.visit().delete(visit));
    row(
        "Create a child with a copy, in one index",
        new Least(2, 1, 5),
        () -> db.nurse().create(new Nurse(1, 1, null)));
    row(
        "Change the copied field, with one child",
        new Least(3, 1.5, 4),
        () -> db.clinic().update(north, c -> c.name("Northgate")));
    PracticeTable.on(sandbox.client(), sandbox.name()).room().create(new Room(1, 1, null));
    row(
        "Change a field that is copied eventually",
        new Least(1, 0, 1),
        () -> db.clinic().update(north, c -> c.city("Bath")));
    Map<String, AttributeValue> parent =
        sandbox.rows().stream()
            .filter(row -> AttributeValue.fromS("Bath").equals(row.get("city")))
            .findFirst()
            .orElseThrow();
    Record change =
        Record.builder()
            .dynamodb(record -> record.keys(parent).newImage(parent).sequenceNumber("1"))
            .build();
    row(
        "The consumer then fixes one child",
        new Least(3, 2, 4),
        () -> db.changeConsumer().handle("stream", List.of(change)));
  }

  private void row(String operation, Least least, Runnable call) {
    Meter.Cost cost = meter.of(call);
    boolean same = least.equals(new Least(cost.requests(), cost.readUnits(), cost.writeUnits()));
    Scoreboard.row(
        operation,
        "" + cost.requests(),
        plain(cost.readUnits()),
        "" + cost.writeUnits(),
        same
            ? "the same"
            : least.requests() + ", " + plain(least.readUnits()) + ", " + least.writeUnits(),
        "" + cost.bytes(),
        "" + cost.bookkeepingBytes());
  }

  private static String plain(double units) {
    return BigDecimal.valueOf(units).stripTrailingZeros().toPlainString();
  }
}
