package dev.dynaloom.acceptance.faults;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;

/**
 * Puts the blocking interfaces in front of an asynchronous table, so that one workload drives both.
 */
public final class Waiting {
  private Waiting() {}

  public static <T> T on(Class<T> blocking, Object async) {
    return blocking.cast(
        Proxy.newProxyInstance(
            blocking.getClassLoader(),
            new Class<?>[] {blocking},
            (proxy, method, arguments) -> {
              Method counterpart =
                  async.getClass().getMethod(method.getName(), method.getParameterTypes());
              counterpart.setAccessible(true);
              try {
                Object result = counterpart.invoke(async, arguments);
                if (result instanceof CompletableFuture<?> future) {
                  return future.get();
                }
                return method.getReturnType().isInstance(result)
                    ? result
                    : on(method.getReturnType(), result);
              } catch (InvocationTargetException e) {
                // A method that returns a future must fail through it.
                throw counterpart.getReturnType() == CompletableFuture.class ? e : e.getCause();
              } catch (ExecutionException e) {
                throw e.getCause();
              }
            }));
  }
}
