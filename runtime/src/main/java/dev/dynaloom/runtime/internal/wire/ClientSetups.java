package dev.dynaloom.runtime.internal.wire;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkClient;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;

/** Learns, once for each client, whether it has our interceptor and who else sees its responses. */
public final class ClientSetups {
  /** Where the SDK keeps its clients, and the interceptors that it adds to each. */
  private static final String SDK_PACKAGE = "software.amazon.awssdk.";

  /** Not a map, since a proxy may claim to equal the client that it wraps. */
  private static final List<Setup> KNOWN = new CopyOnWriteArrayList<>();

  /** Until one is made no client can have it, and none is asked. */
  private static volatile @Nullable Class<?> ours;

  private record Setup(WeakReference<SdkClient> client, @Nullable List<Class<?>> onlookers) {}

  private ClientSetups() {}

  public static void lookFor(Class<? extends ExecutionInterceptor> interceptor) {
    ours = interceptor;
  }

  /**
   * The classes, neither ours nor the SDK's, of the client and of its interceptors. Null if it does
   * not have our interceptor.
   */
  public static @Nullable List<Class<?>> onlookersOf(SdkClient client) {
    Class<?> wanted = ours;
    if (wanted == null) {
      return null;
    }
    for (Setup setup : KNOWN) {
      if (setup.client().refersTo(client)) {
        return setup.onlookers();
      }
    }
    List<Class<?>> onlookers = inspect(client, wanted);
    KNOWN.removeIf(setup -> setup.client().refersTo(null));
    KNOWN.add(new Setup(new WeakReference<>(client), onlookers));
    return onlookers;
  }

  private static @Nullable List<Class<?>> inspect(SdkClient client, Class<?> wanted) {
    List<Class<?>> classes = new ArrayList<>(List.of(client.getClass()));
    try {
      // This also lists those that came from the class path or from a plugin.
      client
          .serviceClientConfiguration()
          .overrideConfiguration()
          .executionInterceptors()
          .forEach(interceptor -> classes.add(interceptor.getClass()));
    } catch (RuntimeException notTheSdks) {
      // A mock, or a client of another make, need not have a configuration.
      return null;
    }
    if (!classes.removeIf(wanted::equals)) {
      return null;
    }
    classes.removeIf(type -> type.getName().startsWith(SDK_PACKAGE));
    return List.copyOf(classes);
  }
}
