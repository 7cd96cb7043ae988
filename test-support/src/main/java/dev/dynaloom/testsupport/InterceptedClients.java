package dev.dynaloom.testsupport;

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
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.utils.ThreadFactoryBuilder;

/** Proxies that send every operation of a client through an {@link Interceptor}. */
final class InterceptedClients {
  private static final Executor THREADS =
      Executors.newCachedThreadPool(
          new ThreadFactoryBuilder().threadNamePrefix("interceptor").daemonThreads(true).build());

  private InterceptedClients() {}

  static DynamoDbClient blocking(
      DynamoDbClient real, Consumer<DynamoDbRequest> recorder, Interceptor interceptor) {
    return proxy(
        DynamoDbClient.class,
        real,
        (request, send) -> {
          recorder.accept(request);
          return interceptor.intercept(request, send.andThen(DynamoDbResponse.class::cast));
        });
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The proxy returns it to the caller.
  static DynamoDbAsyncClient async(
      DynamoDbAsyncClient real, Consumer<DynamoDbRequest> recorder, Interceptor interceptor) {
    return proxy(
        DynamoDbAsyncClient.class,
        real,
        (request, send) -> {
          recorder.accept(request);
          return CompletableFuture.supplyAsync(
              () -> interceptor.intercept(request, send.andThen(InterceptedClients::await)),
              THREADS);
        });
  }

  private static <C> C proxy(
      Class<C> type,
      C real,
      BiFunction<DynamoDbRequest, Function<DynamoDbRequest, Object>, Object> operation) {
    InvocationHandler handler =
        (proxy, method, arguments) -> {
          if (arguments == null) {
            // The real client is shared, so it stays open.
            return method.getName().equals("close") ? null : invoke(real, method);
          }
          if (arguments[0] instanceof DynamoDbRequest request
              && !method.getName().endsWith("Paginator")) {
            return operation.apply(request, sent -> invoke(real, method, sent));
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

  private static DynamoDbResponse await(Object future) {
    try {
      return (DynamoDbResponse) ((CompletableFuture<?>) future).join();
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
