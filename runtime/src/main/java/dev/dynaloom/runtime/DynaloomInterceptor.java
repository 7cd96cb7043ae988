package dev.dynaloom.runtime;

import dev.dynaloom.runtime.internal.wire.ClientSetups;
import dev.dynaloom.runtime.internal.wire.RowCapture;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.reactivestreams.Publisher;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.http.SdkHttpResponse;

/**
 * Makes Dynaloom's queries, scans and batch gets several times cheaper, by reading their rows from
 * the response's bytes. Add it to a blocking or an asynchronous client:
 *
 * <pre>{@code
 * DynamoDbClient.builder()
 *     .overrideConfiguration(c -> c.addExecutionInterceptor(DynaloomInterceptor.create()))
 *     .build();
 * }</pre>
 *
 * <p>Results and failures are the same as without it, and it leaves the client's other calls alone.
 *
 * <p>The SDK's response to such a read has no items, so code that decrypts or filters them would be
 * bypassed. It therefore does nothing, and logs a warning, if the client has another interceptor or
 * is wrapped in another class, unless you vouch for that with {@link #trusting}.
 */
public final class DynaloomInterceptor implements ExecutionInterceptor {
  private final List<Class<?>> trusted;
  private final Set<Class<?>> warnedOf = ConcurrentHashMap.newKeySet();

  private DynaloomInterceptor(List<Class<?>> trusted) {
    this.trusted = trusted;
  }

  /** Returns an interceptor that trusts only the SDK's own. Any number of clients can share it. */
  public static DynaloomInterceptor create() {
    ClientSetups.lookFor(DynaloomInterceptor.class);
    return new DynaloomInterceptor(List.of());
  }

  /**
   * Returns an interceptor that also works beside this class and its subtypes.
   *
   * @param type an interceptor, or a wrapper around the client, that needs neither the items nor
   *     the bytes of a response, such as one for tracing
   */
  public DynaloomInterceptor trusting(Class<?> type) {
    List<Class<?>> more = new ArrayList<>(trusted);
    more.add(Objects.requireNonNull(type, "type"));
    return new DynaloomInterceptor(more);
  }

  @Override
  public void afterTransmission(Context.AfterTransmission context, ExecutionAttributes attributes) {
    RowCapture capture = RowCapture.in(attributes);
    if (capture != null) {
      capture.beginAttempt();
    }
  }

  @Override
  public SdkHttpResponse modifyHttpResponse(
      Context.ModifyHttpResponse context, ExecutionAttributes attributes) {
    RowCapture capture = RowCapture.in(attributes);
    return capture != null && trustsAll(capture.onlookers())
        ? capture.claim(context)
        : context.httpResponse();
  }

  @Override
  public Optional<InputStream> modifyHttpResponseContent(
      Context.ModifyHttpResponse context, ExecutionAttributes attributes) {
    RowCapture capture = RowCapture.in(attributes);
    return capture == null ? context.responseBody() : context.responseBody().map(capture::divert);
  }

  @Override
  public Optional<Publisher<ByteBuffer>> modifyAsyncHttpResponseContent(
      Context.ModifyHttpResponse context, ExecutionAttributes attributes) {
    RowCapture capture = RowCapture.in(attributes);
    return capture == null
        ? context.responsePublisher()
        : context.responsePublisher().map(capture::divert);
  }

  private boolean trustsAll(List<Class<?>> onlookers) {
    boolean all = true;
    for (Class<?> onlooker : onlookers) {
      if (!trusts(onlooker)) {
        all = false;
        warnOnce(onlooker);
      }
    }
    return all;
  }

  private boolean trusts(Class<?> onlooker) {
    for (Class<?> type : trusted) {
      if (type.isAssignableFrom(onlooker)) {
        return true;
      }
    }
    return false;
  }

  private void warnOnce(Class<?> onlooker) {
    if (warnedOf.add(onlooker)) {
      System.getLogger("dev.dynaloom")
          .log(
              System.Logger.Level.WARNING,
              "DynaloomInterceptor does nothing beside "
                  + onlooker.getName()
                  + ", which would see responses without their items. If it needs none, pass that"
                  + " class to DynaloomInterceptor.create().trusting(...)");
    }
  }
}
