package dev.dynaloom.processor.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.DynaloomInterceptor;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.JsonBodies;
import dev.dynaloom.testsupport.MemoryHttp;
import dev.dynaloom.testsupport.RandomValues;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.core.SdkPojo;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;

/**
 * Compiles models with random fields, and gives their reads the same random bodies with and without
 * the interceptor. Values, cursors, errors, handlers' calls and requests must all be the same.
 *
 * <p>{@code -Ddynaloom.models=N} sets how many models, and {@code -Ddynaloom.seed=S} the first
 * seed.
 */
class InterceptorDifferentialTest {
  private static final int MODELS = Integer.getInteger("dynaloom.models", 3);
  private static final long FIRST_SEED = Long.getLong("dynaloom.seed", 0);
  private static final int ROUNDS = 6;
  private static final long NOW = 1_800_000_000;

  private static final String SOURCE =
      """
      package m%1$d;
      import dev.dynaloom.*; import dev.dynaloom.runtime.*; import java.math.*; import java.time.*;
      import java.util.*; import java.util.function.*; import java.util.stream.*;
      import software.amazon.awssdk.services.dynamodb.*;
      @Table(name = "root%1$d", entities = {Head.class, Thing.class}, enhancedClient = %2$b)
      @ItemCollection(name = "whole", by = "box", members = {@Member(Head.class), @Member(value = Thing.class, name = "items")})
      interface Root {}
      @Entity record Head(@Id String box) {}
      @Entity
      @AccessPattern(name = "in", by = "box")
      @AccessPattern(name = "briefly", by = "box", returns = Brief.class)
      @AccessPattern(name = "all", scan = true)
      record Thing(@Id String box, @Id int n, @Ttl Optional<Instant> until, %3$s, %4$s) {}
      record Brief(int n, int rank) {}
      %5$s
      public class Calls implements BiFunction<List<Object>, TableOptions, List<Supplier<Object>>>, IntFunction<List<String>> {
        public List<String> apply(int n) {
          return n < 0
              ? List.of(HeadKey.of("b").partitionKey(), HeadKey.of("b").sortKey())
              : List.of(ThingKey.of("b", n).partitionKey(), ThingKey.of("b", n).sortKey());
        }
        public List<Supplier<Object>> apply(List<Object> clients, TableOptions options) {
          var db = RootTable.on((DynamoDbClient) clients.get(0), options);
          var async = RootAsyncTable.on((DynamoDbAsyncClient) clients.get(1), options);
          var keys = IntStream.range(0, 9).mapToObj(n -> ThingKey.of("b", n)).toList();
          var in = db.thing().in("b");
          return List.of(
              in::list, in::first, in::count, () -> in.stream().toList(), () -> in.page(2, null),
              () -> in.pageBefore(2, in.page(3, null).cursor().orElse(null)),
              () -> in.filter(c -> c.rank().above(1).and(c.n().ne(2))).list(),
              () -> db.thing().briefly("b").list(), () -> db.thing().all().segments(1).page(3, null),
              () -> db.thing().getAll(keys), () -> db.whole("b").get(), () -> db.whole("b").page(2, null),
              () -> async.thing().in("b").page(4, null).join(), () -> async.thing().all().segments(1).list().join(),
              () -> async.thing().getAll(keys).join(), () -> async.whole("b").get().join());
        }
      }
      """;

  private final Map<String, byte[]> bodies = new LinkedHashMap<>();
  private final List<String> seen = Collections.synchronizedList(new ArrayList<>());
  private final AtomicInteger passedBy = new AtomicInteger();
  private Model model;
  private int values;
  private int errors;

  private final MemoryHttp http =
      new MemoryHttp(
          bytes -> {
            String request = new String(bytes, StandardCharsets.UTF_8);
            seen.add(request);
            return MemoryHttp.Reply.of(bodies.computeIfAbsent(request, model::answer));
          });

  private final class Counting implements ExecutionInterceptor {
    @Override
    public void afterExecution(Context.AfterExecution context, ExecutionAttributes attributes) {
      if (context.response() instanceof QueryResponse response && !response.hasItems()) {
        passedBy.incrementAndGet();
      }
    }
  }

  @Test
  void readsGiveTheSameWithAndWithoutIt(@TempDir Path locks) throws ReflectiveOperationException {
    List<ExecutionInterceptor> fast =
        List.of(new Counting(), DynaloomInterceptor.create().trusting(Counting.class));
    List<Object> with = List.of(http.client(fast), http.asyncClient(fast));
    List<Object> without = List.of(http.client(List.of()), http.asyncClient(List.of()));
    List<Model> models =
        LongStream.range(FIRST_SEED, FIRST_SEED + MODELS).mapToObj(Model::new).toList();
    ClassLoader classes =
        Compiled.accepting(locks, models.stream().map(each -> each.source).toArray(String[]::new));

    for (Model each : models) {
      model = each;
      model.load(classes);
      for (int round = 0; round < ROUNDS; round++) {
        bodies.clear();
        model.fields.oddity = List.of(25, 150, 100_000).get(round % 3);
        TableOptions options =
            TableOptions.defaults()
                .withParallelism(1)
                .withClock(Clock.fixed(Instant.ofEpochSecond(NOW), ZoneOffset.UTC));
        compare(
            with,
            without,
            round % 2 == 0
                ? options
                : options.withUnreadableHandler(unreadable -> seen.add(describe(unreadable))));
      }
    }
    System.out.printf(
        "%d models, %d results, %d errors, %d pages past the SDK%n",
        MODELS, values, errors, passedBy.get());
    assertThat(errors).isBetween(MODELS, values);
    assertThat(passedBy.get()).isGreaterThan(values / 2);
  }

  private void compare(List<Object> with, List<Object> without, TableOptions options) {
    List<Supplier<Object>> ours = model.calls.apply(with, options);
    List<Supplier<Object>> theirs = model.calls.apply(without, options);
    for (int i = 0; i < ours.size(); i++) {
      List<String> expected = outcome(theirs.get(i));
      assertThat(outcome(ours.get(i)))
          .as("Call %d of seed %d%n%s", i, model.seed, model.source)
          .isEqualTo(expected);
    }
  }

  private List<String> outcome(Supplier<Object> call) {
    seen.clear();
    try {
      seen.add(describe(call.get()));
      values++;
    } catch (RuntimeException e) {
      seen.add(describe(e));
      errors++;
    }
    return List.copyOf(seen);
  }

  /** Shows more than {@code equals} compares: classes, orders, scales, causes and bytes. */
  private static String describe(Object value) {
    if (value == null) {
      return "null";
    }
    return value.getClass().getName()
        + (value instanceof byte[] bytes
            ? Arrays.toString(bytes)
            : partsOf(value)
                .map(
                    parts ->
                        parts.stream()
                            .map(InterceptorDifferentialTest::describe)
                            .toList()
                            .toString())
                .orElseGet(() -> " " + value));
  }

  private static Optional<Collection<?>> partsOf(Object value) {
    if (value instanceof Record) {
      List<Object> parts = new ArrayList<>();
      for (RecordComponent component : value.getClass().getRecordComponents()) {
        try {
          component.getAccessor().setAccessible(true);
          parts.add(component.getAccessor().invoke(value));
        } catch (ReflectiveOperationException e) {
          throw new LinkageError(component.toString(), e);
        }
      }
      return Optional.of(parts);
    }
    return Optional.ofNullable(
        value instanceof Throwable failure
            ? Arrays.asList(failure.getMessage(), failure.getCause())
            : value instanceof Optional<?> optional
                ? optional.stream().toList()
                : value instanceof Map<?, ?> map
                    ? List.of(map.keySet(), map.values())
                    : value instanceof Collection<?> collection ? collection : null);
  }

  /** A model, and a table of it that answers anything. */
  private static final class Model {
    final long seed;
    final String source;
    final RandomFields fields;
    BiFunction<List<Object>, TableOptions, List<Supplier<Object>>> calls;
    private final Random random;
    private final RandomValues values;
    private final RandomFields.Typed components;
    private IntFunction<List<String>> keys;

    Model(long seed) {
      this.seed = seed;
      this.random = new Random(seed * 0x9E37_79B9L);
      this.values = new RandomValues(random);
      this.fields = new RandomFields(random);
      this.components = fields.components(4 + random.nextInt(6), 2);
      String rank = random.nextBoolean() ? "int rank" : "@Default(\"2\") int rank";
      this.source =
          SOURCE.formatted(seed, seed % 3 == 2, rank, components.source(), fields.declarations);
    }

    @SuppressWarnings("unchecked") // As SOURCE declares it.
    void load(ClassLoader classes) throws ReflectiveOperationException {
      Object loaded = classes.loadClass("m" + seed + ".Calls").getConstructor().newInstance();
      calls = (BiFunction<List<Object>, TableOptions, List<Supplier<Object>>>) loaded;
      keys = (IntFunction<List<String>>) loaded;
    }

    byte[] answer(String request) {
      boolean first = !request.contains("ExclusiveStartKey");
      List<Map<String, AttributeValue>> rows = new ArrayList<>();
      int end = (first ? 0 : 6) + random.nextInt(7);
      for (int n = first ? -1 : 6; n < end; n++) {
        rows.add(row(n));
      }
      SdkPojo response =
          request.contains("RequestItems")
              ? BatchGetItemResponse.builder().responses(Map.of("root" + seed, rows)).build()
              : QueryResponse.builder()
                  .items(rows)
                  .count(rows.size())
                  .scannedCount(rows.size() + 1)
                  .lastEvaluatedKey(first && random.nextBoolean() ? key(5) : null)
                  .build();
      String json = new String(JsonBodies.varied(response, random), StandardCharsets.UTF_8);
      // Now and then, a row that only the SDK will read.
      String unusual =
          values.oneOf(List.of("\"x\":{},", "\"x\":{\"N\":1},", "\"rank\":{\"N\":\"9\"},"));
      return (random.nextInt(20) == 0 ? json.replaceFirst("\"PK\"", unusual + "$0") : json)
          .getBytes(StandardCharsets.UTF_8);
    }

    private Map<String, AttributeValue> row(int n) {
      Map<String, AttributeValue> row = new LinkedHashMap<>(key(n));
      row.put("box", AttributeValue.fromS("b"));
      row.put("n", AttributeValue.fromN(Integer.toString(n)));
      row.put(
          "rank",
          fields.isOdd()
              ? values.value(1)
              : AttributeValue.fromN(Integer.toString(random.nextInt(4))));
      row.putAll(components.usual().get().m());
      switch (random.nextInt(12)) {
        case 0 -> row.put("_type", AttributeValue.fromS("Other"));
        case 1 -> row.put("_type", values.value(1));
        case 2 -> {}
        default -> row.put("_type", AttributeValue.fromS(n < 0 ? "Head" : "Thing"));
      }
      switch (random.nextInt(8)) {
        case 0, 1 ->
            row.put("_ttl", AttributeValue.fromN(Long.toString(NOW - 1 + random.nextInt(3))));
        case 2 -> row.put("_ttl", fields.isOdd() ? values.value(0) : AttributeValue.fromS("soon"));
        default -> {}
      }
      return row;
    }

    private Map<String, AttributeValue> key(int n) {
      return new TreeMap<>(
          Map.of(
              "PK",
              AttributeValue.fromS(keys.apply(n).get(0)),
              "SK",
              AttributeValue.fromS(keys.apply(n).get(1))));
    }
  }
}
