package dev.dynaloom.benchmarks;

import dev.dynaloom.benchmarks.model.Order;
import dev.dynaloom.benchmarks.model.OrderKey;
import dev.dynaloom.benchmarks.model.Orders;
import dev.dynaloom.benchmarks.model.ShopAsyncTable;
import dev.dynaloom.benchmarks.model.ShopTable;
import dev.dynaloom.benchmarks.peers.HandKeys;
import dev.dynaloom.benchmarks.peers.OrderBean;
import dev.dynaloom.benchmarks.peers.Schemas;
import dev.dynaloom.internal.rows.ItemSize;
import dev.dynaloom.runtime.DynaloomInterceptor;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbAsyncIndex;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedAsyncClient;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbIndex;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.Key;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.enhanced.dynamodb.model.QueryConditional;
import software.amazon.awssdk.enhanced.dynamodb.model.ReadBatch;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Whole calls that read many rows: with the interceptor, without it, and by the Enhanced Client.
 */
final class PageReads {
  static final String OURS = "Dynaloom";
  static final String PLAIN = "plain";
  static final String BEAN = "bean";
  static final String STATIC = "static";

  private static final String TABLE = "shop";
  private static final int ROUNDS = 50;

  private static final int ROUNDS_PER_PASS = 12;
  private static final int QUIET_PASSES = 2;
  private static final int MOST_PASSES = 8;

  /**
   * So many calls get the code that runs once a call compiled, which rounds would take minutes to.
   */
  private static final int FIRST_CALLS = 6000;

  /** One call, by each contender. Each gives the values that it read. */
  record Contest(
      String name, int rows, double target, Map<String, Supplier<Collection<?>>> contenders) {
    Collection<?> call(String contender) {
      Collection<?> values = Objects.requireNonNull(contenders.get(contender)).get();
      if (values.size() != rows) {
        throw new IllegalStateException(contender + " did not read all of: " + name);
      }
      return values;
    }

    Map<String, Race.Result> run(int rounds) {
      Race race = new Race(0, rounds);
      contenders.forEach((contender, call) -> race.enter(contender, i -> call.get()));
      return race.run();
    }
  }

  private PageReads() {}

  static List<Contest> contests() {
    int perMegabyte = (1 << 20) / ItemSize.of(rows(1).get(0), SdkForm.INSTANCE);
    return List.of(
        query("Query of 10", 10, 2.3),
        query("Query of 100", 100, 5),
        query("Query of 1 MB", perMegabyte, 7),
        batchGet(),
        scan(),
        asyncQuery());
  }

  static void run() {
    List<Contest> contests = contests();
    for (int i = 0; i < FIRST_CALLS; i++) {
      for (Contest contest : contests) {
        if (contest.rows() <= 100) {
          contest.call(OURS);
        }
      }
      List.of(PLAIN, BEAN, STATIC).forEach(contests.get(0)::call);
    }
    // A pass runs every race, so that none is measured on code compiled for itself alone.
    Race.settle(
        QUIET_PASSES, MOST_PASSES, () -> contests.forEach(contest -> contest.run(ROUNDS_PER_PASS)));
    Scoreboard.heading(
        "Reads of many rows",
        "Enhanced over ours",
        "With the interceptor",
        "Target",
        "Met",
        "Medians",
        "Without it");
    for (Contest contest : contests) {
      Map<String, Race.Result> results = contest.run(ROUNDS);
      print(contest.name(), contest.target(), results, Race.Result::nanos, Scoreboard::duration);
      if (contest.name().equals("Query of 100")) {
        print(
            "Allocation, query of 100",
            7,
            results,
            Race.Result::bytes,
            bytes -> Math.round(bytes / 1024) + " KB");
      }
    }
  }

  private static void print(
      String call,
      double target,
      Map<String, Race.Result> results,
      Function<Race.Result, Samples> measure,
      Function<Double, String> unit) {
    Function<String, Samples> of = name -> measure.apply(Objects.requireNonNull(results.get(name)));
    Samples enhanced =
        Stream.of(BEAN, STATIC)
            .map(of)
            .min(Comparator.comparingDouble(Samples::median))
            .orElseThrow();
    Samples ratio = enhanced.over(of.apply(OURS));
    Scoreboard.row(
        call,
        ratio.asRatio(),
        "at least " + target,
        ratio.median() >= target ? "yes" : "NO",
        unit.apply(enhanced.median()) + ", " + unit.apply(of.apply(OURS).median()),
        String.format(Locale.ROOT, "%.2fx", enhanced.over(of.apply(PLAIN)).median()));
  }

  private static Contest query(String name, int rows, double target) {
    return new Contest(
        name,
        rows,
        target,
        blocking(
            HttpStub.page(rows(rows), null),
            db -> db.order().byCustomer(Orders.CUSTOMER).list(),
            (client, table) -> {
              DynamoDbIndex<OrderBean> index = table.index("GSI1");
              return () -> index.query(byCustomer()).iterator().next().items();
            }));
  }

  /** In one segment, since the others would run on threads that are not timed. */
  private static Contest scan() {
    return new Contest(
        "Scan of 100",
        100,
        4,
        blocking(
            HttpStub.page(rows(100), null),
            db -> db.order().all().segments(1).list(),
            (client, table) -> () -> table.scan().iterator().next().items()));
  }

  private static Contest batchGet() {
    List<String> ids =
        IntStream.range(0, 100).mapToObj(Orders::sample).map(Order::orderId).toList();
    return new Contest(
        "Batch get of 100",
        100,
        4,
        blocking(
            HttpStub.batch(TABLE, rows(100)),
            db -> db.order().getAll(ids.stream().map(OrderKey::new).toList()).values(),
            (client, table) ->
                () -> {
                  ReadBatch.Builder<OrderBean> batch =
                      ReadBatch.builder(OrderBean.class).mappedTableResource(table);
                  for (String id : ids) {
                    String key = HandKeys.order(id);
                    batch.addGetItem(Key.builder().partitionValue(key).sortValue(key).build());
                  }
                  return client
                      .batchGetItem(request -> request.readBatches(batch.build()))
                      .iterator()
                      .next()
                      .resultsForTable(table);
                }));
  }

  private static Contest asyncQuery() {
    byte[] body = HttpStub.page(rows(100), null);
    DynamoDbAsyncClient plain = HttpStub.always(body).asyncClient(List.of());
    Map<String, Supplier<Collection<?>>> contenders = new LinkedHashMap<>();
    Map.of(OURS, HttpStub.always(body).asyncClient(interceptor()), PLAIN, plain)
        .forEach(
            (name, client) -> {
              ShopAsyncTable db = ShopAsyncTable.on(client);
              contenders.put(name, () -> atOnce(db.order().byCustomer(Orders.CUSTOMER).list()));
            });
    schemas()
        .forEach(
            (name, schema) -> {
              DynamoDbAsyncIndex<OrderBean> index =
                  DynamoDbEnhancedAsyncClient.builder()
                      .dynamoDbClient(plain)
                      .extensions(List.of())
                      .build()
                      .table(TABLE, schema)
                      .index("GSI1");
              contenders.put(
                  name,
                  () -> {
                    List<OrderBean> orders = new ArrayList<>();
                    return atOnce(
                        index
                            .query(byCustomer())
                            .subscribe(page -> orders.addAll(page.items()))
                            .thenApply(done -> orders));
                  });
            });
    return new Contest("Async query of 100", 100, 4, contenders);
  }

  private static <T> T atOnce(CompletableFuture<T> call) {
    if (!call.isDone()) {
      throw new IllegalStateException("The call went to another thread, whose time is not counted");
    }
    return call.join();
  }

  private static Map<String, Supplier<Collection<?>>> blocking(
      byte[] body,
      Function<ShopTable, Collection<?>> ours,
      BiFunction<DynamoDbEnhancedClient, DynamoDbTable<OrderBean>, Supplier<Collection<?>>>
          theirs) {
    DynamoDbClient plain = HttpStub.always(body).client(List.of());
    Map<String, Supplier<Collection<?>>> contenders = new LinkedHashMap<>();
    Map.of(OURS, HttpStub.always(body).client(interceptor()), PLAIN, plain)
        .forEach(
            (name, client) -> {
              ShopTable db = ShopTable.on(client);
              contenders.put(name, () -> ours.apply(db));
            });
    // Without its default extensions, which these schemas do not use.
    DynamoDbEnhancedClient enhanced =
        DynamoDbEnhancedClient.builder().dynamoDbClient(plain).extensions(List.of()).build();
    schemas()
        .forEach(
            (name, schema) ->
                contenders.put(name, theirs.apply(enhanced, enhanced.table(TABLE, schema))));
    return contenders;
  }

  private static List<ExecutionInterceptor> interceptor() {
    return List.of(DynaloomInterceptor.create());
  }

  private static Map<String, TableSchema<OrderBean>> schemas() {
    return Map.of(BEAN, Schemas.bean(), STATIC, Schemas.statically());
  }

  private static QueryConditional byCustomer() {
    return QueryConditional.sortBeginsWith(
        key -> key.partitionValue(HandKeys.customer(Orders.CUSTOMER)).sortValue("Order#"));
  }

  private static List<Map<String, AttributeValue>> rows(int count) {
    return IntStream.range(0, count).mapToObj(Orders::sample).map(Orders::toItem).toList();
  }
}
