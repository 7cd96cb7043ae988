package dev.dynaloom.acceptance.observing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.queries.QueriesAsyncTable;
import dev.dynaloom.acceptance.queries.QueriesTable;
import dev.dynaloom.acceptance.queries.Ticket;
import dev.dynaloom.runtime.RequestEvent;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.Scope;
import io.opentelemetry.sdk.testing.exporter.InMemorySpanExporter;
import io.opentelemetry.sdk.trace.SdkTracerProvider;
import io.opentelemetry.sdk.trace.data.SpanData;
import io.opentelemetry.sdk.trace.export.SimpleSpanProcessor;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The excerpts of the manual's page on metrics and traces. */
@EngineTest
@SuppressWarnings("try") // A scope is only opened and closed.
class ObservabilityManualTest {
  private static final int SHARDS = 4;

  private final InMemorySpanExporter exported = InMemorySpanExporter.create();
  private final Tracer tracer =
      SdkTracerProvider.builder()
          .addSpanProcessor(SimpleSpanProcessor.create(exported))
          .build()
          .get("test");

  static Consumer<RequestEvent> metrics(MeterRegistry registry) {
    return event -> {
      Tags tags =
          Tags.of("table", event.table(), "call", event.name())
              .and("operation", event.operation())
              .and("index", event.index().orElse("none"));
      String error = event.failure().map(e -> e.getClass().getSimpleName()).orElse("none");
      registry.timer("dynamodb.requests", tags.and("error", error)).record(event.duration());
      registry.counter("dynamodb.capacity", tags).increment(event.capacityUnits());
      registry.counter("dynamodb.rows.read", tags).increment(event.rowsRead());
      registry.counter("dynamodb.rows.returned", tags).increment(event.rowsReturned());
    };
  }

  static Consumer<RequestEvent> spans(Tracer tracer) {
    return event -> {
      Instant end = Instant.now();
      Span span =
          tracer
              .spanBuilder(event.name())
              .setSpanKind(SpanKind.CLIENT)
              .setStartTimestamp(end.minus(event.duration()))
              .setAttribute("db.operation.name", event.operation())
              .setAttribute("db.collection.name", event.table())
              .setAttribute("db.response.returned_rows", event.rowsReturned())
              .startSpan();
      event.failure().ifPresent(e -> span.recordException(e).setStatus(StatusCode.ERROR));
      span.end(end);
    };
  }

  @BeforeEach
  void store(Sandbox sandbox) {
    QueriesTable db = QueriesTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.ticket()
        .putAll(
            IntStream.range(0, 6)
                .mapToObj(id -> new Ticket(id, "q", id, id < 2, null, null))
                .toList());
  }

  @Test
  void micrometerCountsRequestsAndRows(Sandbox sandbox) {
    MeterRegistry registry = new SimpleMeterRegistry();
    TableOptions options = TableOptions.defaults().withListener(metrics(registry));

    QueriesTable.on(sandbox.client(), options.withTableName(sandbox.name()))
        .ticket()
        .ranked()
        .filter(t -> t.urgent().eq(true))
        .list();

    assertThat(
            registry
                .get("dynamodb.requests")
                .tags("call", "Ticket.ranked", "error", "none", "table", sandbox.name())
                .timer()
                .count())
        .isEqualTo(SHARDS);
    assertThat(registry.get("dynamodb.rows.read").counter().count()).isEqualTo(6);
    assertThat(registry.get("dynamodb.rows.returned").counter().count()).isEqualTo(2);
  }

  @Test
  void theShardsOfABlockingQueryAreUnderTheCallersSpan(Sandbox sandbox) {
    QueriesTable db =
        QueriesTable.on(sandbox.client(allAtOnce()), traced().withTableName(sandbox.name()));

    assertAllUnder(within("page", () -> db.ticket().ranked().list()));
  }

  @Test
  void anExecutorThatCarriesTheContextDoesTheSame(Sandbox sandbox) {
    ExecutorService pool = Executors.newFixedThreadPool(16);
    TableOptions options =
        TableOptions.defaults()
            .withListener(spans(tracer))
            .withExecutor(Context.taskWrapping(pool));
    QueriesTable db =
        QueriesTable.on(sandbox.client(allAtOnce()), options.withTableName(sandbox.name()));

    try {
      assertAllUnder(within("page", () -> db.ticket().ranked().list()));
    } finally {
      pool.shutdown();
    }
  }

  @Test
  void asynchronousCallsKeepTheirOwnSpansThoughTheyOverlap(Sandbox sandbox) {
    var ranked =
        QueriesAsyncTable.on(sandbox.asyncClient(), traced().withTableName(sandbox.name()))
            .ticket()
            .ranked();
    List<CompletableFuture<?>> calls = new ArrayList<>();

    Span listing = within("list", () -> calls.add(ranked.list()));
    Span publishing =
        within("publish", () -> calls.add(ranked.publisher().subscribe(ticket -> {})));
    calls.forEach(CompletableFuture::join);

    assertAllUnder(listing);
    assertAllUnder(publishing);
  }

  private TableOptions traced() {
    return TableOptions.defaults()
        .withListener(spans(tracer))
        .withCallerContext(() -> Context.current()::wrap);
  }

  private Span within(String name, Runnable call) {
    Span span = tracer.spanBuilder(name).startSpan();
    try (Scope scope = span.makeCurrent()) {
      call.run();
    }
    return span;
  }

  private void assertAllUnder(Span parent) {
    assertThat(exported.getFinishedSpanItems())
        .allMatch(span -> span.getParentSpanContext().isValid())
        .filteredOn(span -> span.getParentSpanContext().equals(parent.getSpanContext()))
        .extracting(SpanData::getName)
        .hasSize(SHARDS)
        .containsOnly("Ticket.ranked");
  }

  /** Holds each request until all have come, so that the caller's thread cannot send them all. */
  private static Interceptor allAtOnce() {
    Phaser arrivals = new Phaser(SHARDS);
    return (request, engine) -> {
      arrivals.arriveAndAwaitAdvance();
      return engine.apply(request);
    };
  }
}
