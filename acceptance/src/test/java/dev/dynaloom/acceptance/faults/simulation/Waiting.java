package dev.dynaloom.acceptance.faults.simulation;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;

/**
 * Puts the blocking interfaces in front of an asynchronous table, so that one workload drives both.
 */
final class Waiting {
  private Waiting() {}

  static <T> T on(Class<T> blocking, Object async) {
    return blocking.cast(
        Proxy.newProxyInstance(
            blocking.getClassLoader(),
            new Class<?>[] {blocking},
            (proxy, method, arguments) -> {
              Method counterpart =
                  async.getClass().getMethod(method.getName(), method.getParameterTypes());
              counterpart.setAccessible(true);
              Object result = counterpart.invoke(async, arguments);
              try {
                return result instanceof CompletableFuture<?> future
                    ? future.get()
                    : on(method.getReturnType(), result);
              } catch (ExecutionException e) {
                throw e.getCause();
              }
            }));
  }
}
