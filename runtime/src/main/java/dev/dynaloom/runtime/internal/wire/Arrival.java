package dev.dynaloom.runtime.internal.wire;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import org.reactivestreams.Subscriber;
import org.reactivestreams.Subscription;

/**
 * One attempt's body on its way to the SDK, which is given nothing until all of it is here.
 *
 * @param forSdk turns the whole JSON into what the SDK is to read
 */
record Arrival(Framing framing, Function<BodyBytes, ByteBuffer> forSdk) {
  /** Reads the source only when the SDK does, since a failure before that would not be retried. */
  InputStream stream(InputStream source) {
    return new Drained(source);
  }

  Publisher<ByteBuffer> publisher(Publisher<ByteBuffer> source) {
    return subscriber -> source.subscribe(new Gathered(subscriber));
  }

  private final class Drained extends InputStream {
    private final InputStream source;
    private @Nullable InputStream content;

    Drained(InputStream source) {
      this.source = source;
    }

    @Override
    public int read() throws IOException {
      return content().read();
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      return content().read(into, offset, length);
    }

    @Override
    public void close() throws IOException {
      source.close();
    }

    private InputStream content() throws IOException {
      if (content == null) {
        BodyBytes arrived = new BodyBytes(framing.length());
        arrived.addAll(source);
        ByteBuffer rest = forSdk.apply(framing.open(arrived));
        content = new ByteArrayInputStream(rest.array(), rest.arrayOffset(), rest.limit());
      }
      return content;
    }
  }

  /** It asks for everything at the first demand, so there is demand for its one buffer. */
  private final class Gathered implements Subscriber<ByteBuffer>, Subscription {
    private final Subscriber<? super ByteBuffer> sdk;
    private final BodyBytes arrived = new BodyBytes(framing.length());
    private volatile @Nullable Subscription source;

    Gathered(Subscriber<? super ByteBuffer> sdk) {
      this.sdk = sdk;
    }

    @Override
    public void onSubscribe(Subscription subscription) {
      source = subscription;
      sdk.onSubscribe(this);
    }

    @Override
    public void request(long count) {
      Objects.requireNonNull(source).request(count > 0 ? Long.MAX_VALUE : count);
    }

    @Override
    public void cancel() {
      Objects.requireNonNull(source).cancel();
    }

    @Override
    public void onNext(ByteBuffer chunk) {
      arrived.add(chunk);
    }

    @Override
    public void onError(Throwable failure) {
      sdk.onError(failure);
    }

    @Override
    public void onComplete() {
      ByteBuffer rest;
      try {
        rest = forSdk.apply(framing.open(arrived));
      } catch (IOException e) {
        sdk.onError(new UncheckedIOException(e));
        return;
      } catch (RuntimeException | Error e) {
        // Nothing else would end the call.
        sdk.onError(e);
        return;
      }
      if (rest.hasRemaining()) {
        sdk.onNext(rest);
      }
      sdk.onComplete();
    }
  }
}
