package dev.dynaloom.acceptance.fastreads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.fastreads.Jotter.Jotting;
import dev.dynaloom.runtime.DynaloomInterceptor;
import dev.dynaloom.runtime.RequestEvent;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.MemoryHttp;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkResponse;
import software.amazon.awssdk.core.exception.Crc32MismatchException;
import software.amazon.awssdk.core.exception.RetryableException;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;

/** The interceptor takes no rows from code that may need them. */
class BesideOtherCodeTest {
  private static final List<Jotting> DECRYPTED =
      Jottings.ALL.stream()
          .map(stored -> new Jotting(1, stored.line(), decrypted(stored.text())))
          .toList();
  private static final List<JottingKey> KEYS = Jottings.ALL.stream().map(JottingKey::of).toList();

  private final MemoryHttp http =
      new MemoryHttp(
          request ->
              MemoryHttp.Reply.of(
                  new String(request, StandardCharsets.UTF_8).contains("RequestItems")
                      ? Jottings.BATCH
                      : Jottings.PAGE));
  private final ItemWatch watch = new ItemWatch();
  private final DynaloomInterceptor ours = DynaloomInterceptor.create().trusting(ItemWatch.class);

  private static final class Decrypting implements ExecutionInterceptor {
    @Override
    public SdkResponse modifyResponse(
        Context.ModifyResponse context, ExecutionAttributes attributes) {
      return decrypted((QueryResponse) context.response());
    }
  }

  @Test
  void queriesScansAndBatchGetsPassTheSdkByOnBothClients() {
    JottingStore blocking = JotterTable.on(http.client(List.of(watch, ours))).jotting();
    JottingAsyncStore async = JotterAsyncTable.on(http.asyncClient(List.of(watch, ours))).jotting();

    assertThat(
            List.of(
                blocking.on(1).list(),
                blocking.all().segments(1).list(),
                List.copyOf(blocking.getAll(KEYS).values()),
                async.on(1).list().join(),
                async.all().segments(1).list().join(),
                List.copyOf(async.getAll(KEYS).join().values())))
        .containsOnly(Jottings.ALL);
    assertThat(watch.parsedBySdk).hasSize(6).containsOnly(false);
  }

  @Test
  void theClientsOtherCallsKeepTheirItems() {
    assertThat(http.client(List.of(ours)).query(query -> query.tableName("jotter")).items())
        .isEqualTo(Jottings.ROWS);
  }

  @Test
  void besideAnInterceptorThatDecryptsTheResultsAreDecrypted() {
    for (List<ExecutionInterceptor> both :
        List.of(List.of(ours, new Decrypting()), List.of(new Decrypting(), ours))) {
      assertThat(JotterTable.on(http.client(both)).jotting().on(1).list()).isEqualTo(DECRYPTED);
      assertThat(JotterAsyncTable.on(http.asyncClient(both)).jotting().on(1).list().join())
          .isEqualTo(DECRYPTED);
    }
  }

  @Test
  void soTheyAreIfAPluginAddedIt() {
    DynamoDbClient client =
        MemoryHttp.local(DynamoDbClient.builder().httpClient(http), List.of(ours))
            .addPlugin(
                setup ->
                    setup.overrideConfiguration(
                        setup.overrideConfiguration().toBuilder()
                            .addExecutionInterceptor(new Decrypting())
                            .build()))
            .build();

    assertThat(JotterTable.on(client).jotting().on(1).list()).isEqualTo(DECRYPTED);
  }

  @Test
  void soTheyAreInsideAWrapperThatEqualsItsClient() {
    DynamoDbClient real = http.client(List.of(ours));
    DynamoDbClient wrapper =
        (DynamoDbClient)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {DynamoDbClient.class},
                (proxy, method, arguments) -> {
                  Object result = method.invoke(real, arguments);
                  return result instanceof QueryResponse response ? decrypted(response) : result;
                });

    assertThat(JotterTable.on(real).jotting().on(1).list()).isEqualTo(Jottings.ALL);
    assertThat(JotterTable.on(wrapper).jotting().on(1).list()).isEqualTo(DECRYPTED);
  }

  @Test
  void itSaysOnceWhyItDoesNothing() {
    List<String> warnings = new ArrayList<>();
    Logger logger = Logger.getLogger("dev.dynaloom");
    logger.setFilter(record -> !warnings.add(record.getMessage()));
    try {
      JottingStore store =
          JotterTable.on(http.client(List.of(ours, watch, new Decrypting()))).jotting();
      assertThat(store.on(1).list()).isEqualTo(store.on(1).list());
    } finally {
      logger.setFilter(null);
    }

    assertThat(warnings)
        .singleElement()
        .asString()
        .contains(Decrypting.class.getName(), "trusting");
  }

  @Test
  void addedTwiceItReadsTheSame() {
    List<ExecutionInterceptor> twice = List.of(ours, watch, ours, ours.trusting(Proxy.class));

    assertThat(JotterTable.on(http.client(twice)).jotting().on(1).list()).isEqualTo(Jottings.ALL);
    assertThat(JotterAsyncTable.on(http.asyncClient(twice)).jotting().on(1).list().join())
        .isEqualTo(Jottings.ALL);
    assertThat(watch.parsedBySdk).containsExactly(false, false);
  }

  @Test
  void addedTwiceItStillChecksTheSum() {
    MemoryHttp.Reply reply =
        new MemoryHttp.Reply(
            MemoryHttp.Reply.of(Jottings.BATCH).head().toBuilder()
                .removeHeader("Content-Length")
                .build(),
            Jottings.PAGE);
    DynamoDbAsyncClient client = new MemoryHttp(request -> reply).asyncClient(List.of(ours, ours));

    assertThatThrownBy(() -> JotterAsyncTable.on(client).jotting().on(1).list().join())
        .hasCauseInstanceOf(Crc32MismatchException.class);
  }

  /** The first answer is read whole and then fails, as when a timeout comes just after it. */
  @Test
  void anAttemptThatFailedLateLeavesNoRowsBehind() {
    List<byte[]> bodies =
        new ArrayList<>(List.of(Jottings.PAGE, "{\"Items\":[]}".getBytes(StandardCharsets.UTF_8)));
    ExecutionInterceptor failingOnce =
        new ExecutionInterceptor() {
          @Override
          public void afterUnmarshalling(
              Context.AfterUnmarshalling context, ExecutionAttributes attributes) {
            if (!bodies.isEmpty()) {
              throw RetryableException.create("late");
            }
          }
        };
    DynamoDbClient client =
        new MemoryHttp(request -> MemoryHttp.Reply.of(bodies.remove(0)))
            .client(List.of(failingOnce, ours.trusting(failingOnce.getClass())));

    assertThat(JotterTable.on(client).jotting().on(1).list()).isEmpty();
    assertThat(bodies).isEmpty();
  }

  @Test
  void theListenerLearnsTheSame() {
    List<RequestEvent> events = new ArrayList<>();
    JottingStore store =
        JotterTable.on(
                http.client(List.of(ours)), TableOptions.defaults().withListener(events::add))
            .jotting();

    assertThat(store.on(1).list()).hasSameSizeAs(store.getAll(KEYS).values());

    assertThat(events)
        .map(event -> event.rowsRead() + " " + event.rowsReturned() + " " + event.capacityUnits())
        .containsExactly("50 40 3.5", "40 40 0.0");
  }

  private static QueryResponse decrypted(QueryResponse response) {
    List<Map<String, AttributeValue>> rows = new ArrayList<>();
    for (Map<String, AttributeValue> stored : response.items()) {
      Map<String, AttributeValue> row = new HashMap<>(stored);
      row.put("text", AttributeValue.fromS(decrypted(stored.get("text").s())));
      rows.add(row);
    }
    return response.hasItems() ? response.toBuilder().items(rows).build() : response;
  }

  private static String decrypted(String stored) {
    return new StringBuilder(stored).reverse().toString();
  }
}
