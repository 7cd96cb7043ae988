package dev.dynaloom.runtime.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.DynaloomInterceptor;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.MemoryHttp;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;

/**
 * Other tests have long loaded the runtime, so these load it anew and see what a rehearsal uses.
 */
class RehearsalTest {
  @ParameterizedTest
  @CsvSource({"false, false", "false, true", "true, false", "true, true"})
  @SuppressWarnings("unchecked")
  void itRunsReadsAndWritesWithoutTheRealClient(boolean async, boolean intercepted)
      throws Exception {
    try (FreshRuntime loader = new FreshRuntime()) {
      ((BiConsumer<Boolean, Boolean>)
              loader.loadClass(WarmingUp.class.getName()).getConstructor().newInstance())
          .accept(async, intercepted);

      assertThat(loader.loaded)
          .contains(
              "BulkRead", "Cursors", "Sender", "SendOnce", async ? "FutureQuery" : "BlockingQuery");
      assertThat(loader.loaded.contains("RowParser")).isEqualTo(intercepted);
    }
  }

  /** Runs inside the fresh runtime. */
  public static final class WarmingUp implements BiConsumer<Boolean, Boolean> {
    @Override
    public void accept(Boolean async, Boolean intercepted) {
      MemoryHttp real =
          new MemoryHttp(
              request -> {
                throw new AssertionError("The real client was used");
              });
      List<ExecutionInterceptor> interceptors =
          intercepted ? List.of(DynaloomInterceptor.create()) : List.of();
      if (async) {
        Rehearsal.async(real.asyncClient(interceptors), TableOptions.defaults());
      } else {
        Rehearsal.blocking(real.client(interceptors), TableOptions.defaults());
      }
    }
  }

  private static final class FreshRuntime extends URLClassLoader {
    final Set<String> loaded = ConcurrentHashMap.newKeySet();

    FreshRuntime() {
      super(
          new URL[] {homeOf(Rehearsal.class), homeOf(RehearsalTest.class)},
          Rehearsal.class.getClassLoader());
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      if (!name.startsWith("dev.dynaloom.runtime.")) {
        return super.loadClass(name, resolve);
      }
      loaded.add(name.substring(name.lastIndexOf('.') + 1));
      Class<?> known = findLoadedClass(name);
      return known != null ? known : findClass(name);
    }

    private static URL homeOf(Class<?> type) {
      return type.getProtectionDomain().getCodeSource().getLocation();
    }
  }
}
