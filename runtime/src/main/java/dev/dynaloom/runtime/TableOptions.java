package dev.dynaloom.runtime;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Settings for a table. Immutable: each {@code with} method returns a changed copy. */
public final class TableOptions {
  private static final int MIN_KEY_BYTES = 16;
  private static final TableOptions DEFAULTS = new TableOptions();

  private @Nullable String tableName;
  private Clock clock = Clock.systemUTC();
  private @Nullable Consumer<RequestEvent> listener;
  private @Nullable Consumer<UnreadableItemException> unreadableHandler;
  private @Nullable Executor executor;
  private @Nullable Supplier<UnaryOperator<Runnable>> callerContext;
  private int maxAttempts = 10;
  private Duration firstBackoff = Duration.ofMillis(20);
  private int parallelism = 16;
  private @Nullable Duration timeout;
  private List<byte[]> cursorKeys = List.of();

  private TableOptions() {}

  /** The model's table name, the system's clock, and no listener. */
  public static TableOptions defaults() {
    return DEFAULTS;
  }

  /** Uses another name than the one in the model. */
  public TableOptions withTableName(String tableName) {
    if (Objects.requireNonNull(tableName, "tableName").isBlank()) {
      throw new IllegalArgumentException("The table name is blank");
    }
    return with(copy -> copy.tableName = tableName);
  }

  /** Sets the clock that decides what has expired, and dates versions. */
  public TableOptions withClock(Clock clock) {
    return with(copy -> copy.clock = Objects.requireNonNull(clock, "clock"));
  }

  /**
   * Tells the listener of each request, on the thread that got the answer. What it throws is logged
   * and does not fail the request.
   */
  public TableOptions withListener(Consumer<RequestEvent> listener) {
    return with(copy -> copy.listener = Objects.requireNonNull(listener, "listener"));
  }

  /**
   * Takes threads from this executor, in place of a pool that all tables share. A blocking call
   * hands it all but one of the requests that go at once, and sends them itself if the executor is
   * busy or refuses. An asynchronous call does not use it. The table never shuts it down.
   */
  public TableOptions withExecutor(Executor executor) {
    return with(copy -> copy.executor = Objects.requireNonNull(executor, "executor"));
  }

  /**
   * Carries the caller's thread-local context, such as a span, to every thread that works for its
   * call, so that the listener and the SDK's interceptors see it. An asynchronous table needs this,
   * as its calls go on where the SDK completes a request.
   *
   * @param capture runs on the caller's thread as a call begins. Its result wraps each task of that
   *     call: for OpenTelemetry, {@code () -> Context.current()::wrap}
   */
  public TableOptions withCallerContext(Supplier<UnaryOperator<Runnable>> capture) {
    return with(copy -> copy.callerContext = Objects.requireNonNull(capture, "capture"));
  }

  /**
   * Lets a read of many values skip a row that does not fit its type, and tell the handler, where
   * it would otherwise fail. That holds for queries, scans, histories, collections, {@code getAll}
   * and traversals. A skipped row is no result, so limits, pages and counts leave it out. A read of
   * one value, a snapshot and a write still throw.
   *
   * <p>Several threads may call the handler at once. What it throws fails the read.
   */
  public TableOptions withUnreadableHandler(Consumer<UnreadableItemException> handler) {
    return with(copy -> copy.unreadableHandler = Objects.requireNonNull(handler, "handler"));
  }

  /**
   * Bounds the tries of a request that meets conflicts or throttling, or gets no connection. The
   * SDK's own retries count. Each wait is random, up to a bound that starts at {@code firstBackoff}
   * and doubles six times at most. The defaults are 10 and 20 ms.
   */
  public TableOptions withRetries(int maxAttempts, Duration firstBackoff) {
    if (maxAttempts < 1 || firstBackoff.isNegative()) {
      throw new IllegalArgumentException(
          "Retries need at least 1 attempt and a backoff of 0 or more, not "
              + maxAttempts
              + " and "
              + firstBackoff);
    }
    return with(
        copy -> {
          copy.maxAttempts = maxAttempts;
          copy.firstBackoff = firstBackoff;
        });
  }

  /**
   * Bounds a whole call, with its requests, retries and waits, in place of the client's {@code
   * apiCallTimeout}. A stream or publisher has this long for each fetch. Administration and change
   * consumers, which may run for hours, have this long for each request. The default is no timeout.
   *
   * @see CallTimeoutException
   */
  public TableOptions withTimeout(Duration timeout) {
    if (Objects.requireNonNull(timeout, "timeout").isNegative() || timeout.isZero()) {
      throw new IllegalArgumentException("A timeout must be positive, not " + timeout);
    }
    return with(copy -> copy.timeout = timeout);
  }

  /** Bounds the requests that one step of a call sends at once. The default is 16. */
  public TableOptions withParallelism(int parallelism) {
    if (parallelism < 1) {
      throw new IllegalArgumentException("Parallelism must be at least 1, not " + parallelism);
    }
    return with(copy -> copy.parallelism = parallelism);
  }

  /**
   * Seals cursors, so that their holders can neither read nor forge them. The table then refuses
   * every cursor that one of these keys did not seal. A key is 16 or more secret, random bytes; 32
   * are best.
   *
   * @param current seals new cursors
   * @param older only open cursors, so that those in use survive a change of key
   */
  public TableOptions withCursorKey(byte[] current, byte[]... older) {
    List<byte[]> keys = new ArrayList<>();
    keys.add(cursorKey(current));
    for (byte[] key : Objects.requireNonNull(older, "older")) {
      keys.add(cursorKey(key));
    }
    return with(copy -> copy.cursorKeys = keys);
  }

  /** See {@link #withTableName}. */
  public Optional<String> tableName() {
    return Optional.ofNullable(tableName);
  }

  /** See {@link #withClock}. */
  public Clock clock() {
    return clock;
  }

  /** See {@link #withListener}. */
  public Optional<Consumer<RequestEvent>> listener() {
    return Optional.ofNullable(listener);
  }

  /** See {@link #withExecutor}. */
  public Optional<Executor> executor() {
    return Optional.ofNullable(executor);
  }

  /** See {@link #withCallerContext}. */
  public Optional<Supplier<UnaryOperator<Runnable>>> callerContext() {
    return Optional.ofNullable(callerContext);
  }

  /** See {@link #withUnreadableHandler}. */
  public Optional<Consumer<UnreadableItemException>> unreadableHandler() {
    return Optional.ofNullable(unreadableHandler);
  }

  /** See {@link #withRetries}. */
  public int maxAttempts() {
    return maxAttempts;
  }

  /** See {@link #withRetries}. */
  public Duration firstBackoff() {
    return firstBackoff;
  }

  /** See {@link #withTimeout}. */
  public Optional<Duration> timeout() {
    return Optional.ofNullable(timeout);
  }

  /** See {@link #withParallelism}. */
  public int parallelism() {
    return parallelism;
  }

  /** Copies of the keys given to {@link #withCursorKey}, the current one first. */
  public List<byte[]> cursorKeys() {
    return cursorKeys.stream().map(byte[]::clone).toList();
  }

  private static byte[] cursorKey(byte[] key) {
    if (Objects.requireNonNull(key, "A cursor key is null").length < MIN_KEY_BYTES) {
      throw new IllegalArgumentException(
          "A cursor key needs at least " + MIN_KEY_BYTES + " bytes, not " + key.length);
    }
    return key.clone();
  }

  private TableOptions with(Consumer<TableOptions> change) {
    TableOptions copy = new TableOptions();
    copy.tableName = tableName;
    copy.clock = clock;
    copy.listener = listener;
    copy.executor = executor;
    copy.callerContext = callerContext;
    copy.unreadableHandler = unreadableHandler;
    copy.maxAttempts = maxAttempts;
    copy.firstBackoff = firstBackoff;
    copy.parallelism = parallelism;
    copy.timeout = timeout;
    copy.cursorKeys = cursorKeys;
    change.accept(copy);
    return copy;
  }
}
