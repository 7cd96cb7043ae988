package dev.dynaloom.testsupport;

import dev.dynaloom.testkit.internal.Connection;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.utils.ThreadFactoryBuilder;

/** Proxies that send every operation of a client through an {@link Interceptor}. */
final class InterceptedClients {
  static final Interceptor PASS = (request, engine) -> engine.apply(request);

  private static final Executor THREADS =
      Executors.newCachedThreadPool(
          new ThreadFactoryBuilder().threadNamePrefix("interceptor").daemonThreads(true).build());

  private InterceptedClients() {}

  static DynamoDbClient blocking(
      Connection connection, Consumer<DynamoDbRequest> recorder, Interceptor interceptor) {
    return proxy(
        DynamoDbClient.class, connection, Connection::client, recorder, interceptor, Supplier::get);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The proxy returns it to the caller.
  static DynamoDbAsyncClient async(
      Connection connection, Consumer<DynamoDbRequest> recorder, Interceptor interceptor) {
    return proxy(
        DynamoDbAsyncClient.class,
        connection,
        Connection::asyncClient,
        recorder,
        interceptor,
        call -> CompletableFuture.supplyAsync(call, THREADS));
  }

  @SuppressWarnings("ReferenceEquality") // Both are told by their instance.
  private static <C> C proxy(
      Class<C> type,
      Connection connection,
      Function<Connection, C> clientOf,
      Consumer<DynamoDbRequest> recorder,
      Interceptor interceptor,
      Function<Supplier<DynamoDbResponse>, Object> runner) {
    C real = clientOf.apply(FastReads.on(connection));
    BiFunction<Method, DynamoDbRequest, Object> operation =
        (method, request) -> {
          DynamoDbRequest plain = FastReads.withoutCapture(request);
          recorder.accept(plain);
          return runner.apply(
              () -> {
                if (interceptor == PASS) {
                  return send(real, method, request);
                }
                DynamoDbResponse response =
                    interceptor.intercept(plain, sent -> send(real, method, sent));
                return plain == request
                    ? response
                    : FastReads.replay(
                        request, response, sent -> send(FastReads.replaying(type), method, sent));
              });
        };
    InvocationHandler handler =
        (proxy, method, arguments) -> {
          if (arguments == null) {
            // The real client is shared, so it stays open.
            return method.getName().equals("close") ? null : invoke(real, method);
          }
          if (arguments[0] instanceof DynamoDbRequest request
              && !method.getName().endsWith("Paginator")) {
            return operation.apply(method, request);
          }
          // Paginators and the overloads that take a builder come back through the proxy.
          return method.isDefault()
              ? InvocationHandler.invokeDefault(proxy, method, arguments)
              : invoke(real, method, arguments);
        };
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static Object invoke(Object client, Method method, Object... arguments) {
    try {
      return method.invoke(client, arguments);
    } catch (InvocationTargetException | IllegalAccessException e) {
      throw causeOf(e);
    }
  }

  private static DynamoDbResponse send(Object client, Method method, DynamoDbRequest request) {
    Object answer = invoke(client, method, request);
    try {
      return (DynamoDbResponse)
          (answer instanceof CompletableFuture<?> future ? future.join() : answer);
    } catch (CompletionException e) {
      throw causeOf(e);
    }
  }

  private static RuntimeException causeOf(Exception wrapper) {
    return wrapper.getCause() instanceof RuntimeException cause
        ? cause
        : new IllegalStateException(wrapper);
  }
}
