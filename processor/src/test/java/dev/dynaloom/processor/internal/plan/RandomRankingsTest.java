package dev.dynaloom.processor.internal.plan;

import static dev.dynaloom.processor.internal.plan.Reflect.call;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.DynaloomTable;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.Sandbox;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Draws a pattern over an aggregate and one sorted by a total, changes both, and compares their
 * answers with sums in memory at each step. {@code -Ddynaloom.rankings=N} sets how many seeds.
 */
class RandomRankingsTest {
  private static final List<Long> SHOPS = List.of(1L, 2L, 3L, 4L);
  private static final List<Long> TILLS = List.of(1L, 2L);

  private final Map<Long, Sale> sales = new HashMap<>();

  private record Sale(long shop, long till, long price) {}

  private record Group(long shop, long till, long count, long sum) {}

  /** Both patterns have the same direction and shards. */
  private record Shape(String sortBy, boolean desc, int shards) {
    static Shape random(Random random) {
      return new Shape(
          List.of("count", "sum(price)", "shop").get(random.nextInt(3)),
          random.nextBoolean(),
          1 + random.nextInt(3));
    }

    String source() {
      return """
          package ranked; import dev.dynaloom.*;
          @Table(name = "ranked", entities = {Shop.class, Sale.class}) interface Root {}
          @Entity @AccessPattern(name = "top", by = "region", sortBy = "%s", shards = %3$d)
          record Shop(@Id long id, long region, @TotalOf(value = Sale.class, via = "shop", sum = "price") long takings) {}
          @Entity @Aggregate(name = "perTill", by = {"shop", "till"}, sum = "price")
          @AccessPattern(name = "best", of = "perTill", by = "till", sortBy = "%2$s", shards = %3$d)
          record Sale(@Id long id, @References(Shop.class) long shop, long till, long price) {}
          """
          .formatted(directed("takings"), directed(sortBy), shards);
    }

    private String directed(String part) {
      return desc ? "desc(" + part + ")" : part;
    }

    <T> Comparator<T> order(ToLongFunction<T> number) {
      return desc ? Comparator.comparingLong(number).reversed() : Comparator.comparingLong(number);
    }

    long sortedOf(Group group) {
      return sortBy.equals("count")
          ? group.count()
          : sortBy.equals("shop") ? group.shop() : group.sum();
    }
  }

  private record Code(Shape shape, ClassLoader classes, DynaloomTable<?> table) {
    static Code of(Shape shape, ClassLoader classes, Sandbox sandbox)
        throws ClassNotFoundException {
      Class<?> type = classes.loadClass("ranked.RootTable");
      return new Code(
          shape, classes, (DynaloomTable<?>) call(type, "on", sandbox.client(), sandbox.name()));
    }

    Object value(String type, Map<String, Long> fields) throws ClassNotFoundException {
      return Reflect.record(
          classes.loadClass("ranked." + type), field -> fields.get(field.getName()));
    }
  }

  static LongStream seeds() {
    return LongStream.range(0, Integer.getInteger("dynaloom.rankings", 2));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyAnswerIsRightThroughAChangeOfThePatterns(long seed, @TempDir Path locks)
      throws Exception {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    Shape before = Shape.random(random);
    Shape after =
        seed % 2 == 0
            ? new Shape(before.sortBy(), before.desc(), before.shards() + 1)
            : Shape.random(random);
    try (Sandbox sandbox = Sandbox.open(Engine.MOTO)) {
      Code older = Code.of(before, Compiled.accepting(locks, before.source()), sandbox);
      Code newer = Code.of(after, Compiled.accepting(locks, after.source()), sandbox);
      older.table().createTable();
      for (long shop : SHOPS) {
        call(
            call(older.table(), "shop"),
            "create",
            older.value("Shop", Map.of("id", shop, "region", 0L, "takings", 0L)));
      }
      sell(older, random, sandbox);
      compare(older);

      newer.table().migrate().run(MigrationOptions.defaults());
      sell(older, random, sandbox);
      sell(newer, random, sandbox);
      compare(older);
      try {
        compare(newer);
      } catch (BackfillIncompleteException refused) {
        assertThat(List.of(after.sortBy(), after.desc()))
            .as("Only another order is refused")
            .isNotEqualTo(List.of(before.sortBy(), before.desc()));
      }

      assertThat(
              newer
                  .table()
                  .migrate()
                  .run(MigrationOptions.defaults().withOldWritersStopped())
                  .status())
          .isEqualTo(MigrationResult.Status.COMPLETE);
      compare(newer);

      Code last = Code.of(after, Compiled.finishing(locks, after.source()), sandbox);
      sell(last, random, sandbox);
      compare(last);
      last.table().migrate().run(MigrationOptions.defaults().withOldWritersStopped());
      compare(last);
      assertThat(last.table().audit().findings()).isEmpty();
    }
  }

  private void sell(Code code, Random random, Sandbox sandbox) throws ClassNotFoundException {
    for (int i = 0; i < 6; i++) {
      long id = random.nextInt(10);
      Sale sale =
          new Sale(
              SHOPS.get(random.nextInt(SHOPS.size())),
              TILLS.get(random.nextInt(TILLS.size())),
              random.nextInt(200) - 50);
      sales.put(id, sale);
      call(
          call(code.table(), "sale"),
          "put",
          code.value(
              "Sale",
              Map.of("id", id, "shop", sale.shop(), "till", sale.till(), "price", sale.price())));
    }
    ChangePoller poller =
        (ChangePoller)
            call(call(code.table(), "changeConsumer"), "poller", sandbox.streamsClient(), "test");
    while (poller.poll() > 0) {}
  }

  private void compare(Code code) {
    Shape shape = code.shape();
    List<Long> takings = new ArrayList<>();
    for (Object shop : list(call(call(code.table(), "shop"), "top", 0L))) {
      takings.add(number(shop, "takings"));
    }
    assertThat(takings)
        .as("%s", shape)
        .isEqualTo(
            SHOPS.stream().map(this::takingsOf).sorted(shape.order(Long::longValue)).toList());

    for (long till : TILLS) {
      assertThat(
              list(call(call(code.table(), "sale"), "best", till)).stream()
                  .map(RandomRankingsTest::group)
                  .toList())
          .as("%s", shape)
          .containsExactlyInAnyOrderElementsOf(groupsAt(till))
          .isSortedAccordingTo(shape.order(shape::sortedOf));
    }
  }

  private long takingsOf(long shop) {
    return sales.values().stream().filter(sale -> sale.shop() == shop).mapToLong(Sale::price).sum();
  }

  private List<Group> groupsAt(long till) {
    return sales.values().stream()
        .filter(sale -> sale.till() == till)
        .collect(Collectors.groupingBy(Sale::shop, Collectors.summarizingLong(Sale::price)))
        .entrySet()
        .stream()
        .map(
            shop ->
                new Group(
                    shop.getKey(), till, shop.getValue().getCount(), shop.getValue().getSum()))
        .toList();
  }

  private static Group group(Object result) {
    Object figures = call(result, "figures");
    return new Group(
        number(result, "shop"),
        number(result, "till"),
        number(figures, "count"),
        number(figures, "priceSum"));
  }

  private static long number(Object target, String accessor) {
    return ((Number) call(target, accessor)).longValue();
  }

  private static List<?> list(Object query) {
    return (List<?>) call(query, "list");
  }
}
