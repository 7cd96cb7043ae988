package dev.dynaloom.testsupport;

import dev.dynaloom.testkit.internal.Connection;
import dev.dynaloom.testkit.internal.Once;
import dev.dynaloom.testsupport.check.RequestChecker;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import software.amazon.awssdk.awscore.AwsRequestOverrideConfiguration;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;

/**
 * Gives a sandbox's clients {@code DynaloomInterceptor}, unless {@code
 * -Ddynaloom.interceptor=false}.
 *
 * <p>A test's own {@link Interceptor} must see items, and may change them. So its requests are sent
 * without asking for the fast path, and what it answers is replayed from memory on that path.
 */
final class FastReads {
  private static final List<ExecutionInterceptor> INTERCEPTORS = interceptors();
  private static final Map<Connection, Connection> CONNECTIONS = new ConcurrentHashMap<>();
  private static final ThreadLocal<DynamoDbResponse> REPLAYED = new ThreadLocal<>();
  private static final MemoryHttp REPLAY =
      new MemoryHttp(
          request -> MemoryHttp.Reply.of(JsonBodies.plain(Objects.requireNonNull(REPLAYED.get()))));
  private static final Once<DynamoDbClient> BLOCKING =
      new Once<>(() -> REPLAY.client(INTERCEPTORS));
  private static final Once<DynamoDbAsyncClient> ASYNC =
      new Once<>(() -> REPLAY.asyncClient(INTERCEPTORS));

  private FastReads() {}

  /** The same engine, through clients that have the interceptor. */
  static Connection on(Connection plain) {
    return INTERCEPTORS.isEmpty()
        ? plain
        : CONNECTIONS.computeIfAbsent(plain, first -> first.with(INTERCEPTORS));
  }

  static <C> C replaying(Class<C> type) {
    return type.cast(type == DynamoDbClient.class ? BLOCKING.get() : ASYNC.get());
  }

  /** The request as it would be without the interceptor; the same instance if that is no other. */
  static DynamoDbRequest withoutCapture(DynamoDbRequest request) {
    AwsRequestOverrideConfiguration all = request.overrideConfiguration().orElse(null);
    if (all == null
        || all.executionAttributes().getAttributes().keySet().stream()
            .noneMatch(name -> name.toString().startsWith("DynaloomRows"))) {
      return request;
    }
    AwsRequestOverrideConfiguration rest =
        all.toBuilder().executionAttributes(new ExecutionAttributes()).build();
    return (DynamoDbRequest)
        request.toBuilder()
            .overrideConfiguration(rest.apiCallTimeout().isPresent() ? rest : null)
            .build();
  }

  /** Takes the call of a client from {@link #replaying}. */
  static DynamoDbResponse replay(
      DynamoDbRequest request,
      DynamoDbResponse response,
      Function<DynamoDbRequest, DynamoDbResponse> call) {
    AwsRequestOverrideConfiguration untimed =
        request.overrideConfiguration().orElseThrow().toBuilder().apiCallTimeout(null).build();
    // The test may have interrupted this thread, to see what the next request does.
    boolean interrupted = Thread.interrupted();
    REPLAYED.set(response);
    try {
      return call.apply(
          (DynamoDbRequest) request.toBuilder().overrideConfiguration(untimed).build());
    } finally {
      REPLAYED.remove();
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** By reflection, since the runtime's tests depend on this module. */
  private static List<ExecutionInterceptor> interceptors() {
    if (!Boolean.parseBoolean(System.getProperty("dynaloom.interceptor", "true"))) {
      return List.of();
    }
    try {
      Class<?> type = Class.forName("dev.dynaloom.runtime.DynaloomInterceptor");
      Object interceptor = type.getMethod("create").invoke(null);
      for (Class<?> trusted : List.of(RequestChecker.class, Proxy.class)) {
        interceptor = type.getMethod("trusting", Class.class).invoke(interceptor, trusted);
      }
      return List.of((ExecutionInterceptor) interceptor);
    } catch (ClassNotFoundException withoutTheRuntime) {
      return List.of();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("DynaloomInterceptor has changed", e);
    }
  }
}
