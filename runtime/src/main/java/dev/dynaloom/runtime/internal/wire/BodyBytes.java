package dev.dynaloom.runtime.internal.wire;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import software.amazon.awssdk.core.exception.AbortedException;

/** A response's body as it arrives. Zeros follow it, at which any scan stops. */
final class BodyBytes {
  /** A scan looks at two words from any place up to the body's end. */
  private static final int PADDING = 2 * Long.BYTES;

  private static final int SMALL = 1 << 10;

  /** A header is believed only so far; a longer body makes its own room. */
  private static final int MAX_RESERVED = 4 << 20;

  private byte[] bytes;
  private int length;

  /** Takes the length that the body should have, or a negative number if that is not known. */
  BodyBytes(long expected) {
    // With a byte to spare, the end of a stream is seen without growing.
    bytes = new byte[(int) (expected < 0 ? SMALL : Math.min(expected, MAX_RESERVED)) + 1 + PADDING];
  }

  void add(ByteBuffer chunk) {
    int size = chunk.remaining();
    reserve(size);
    chunk.get(chunk.position(), bytes, length, size);
    length += size;
  }

  void addAll(InputStream source) throws IOException {
    for (int read = 0; read >= 0; read = source.read(bytes, length, room())) {
      length += read;
      // The SDK ends a call at its timeout by an interrupt, which its own streams look for.
      if (Thread.currentThread().isInterrupted()) {
        throw AbortedException.builder().message("Thread was interrupted").build();
      }
      reserve(1);
    }
  }

  /** The body and the zeros after it. */
  byte[] array() {
    return bytes;
  }

  int length() {
    return length;
  }

  private int room() {
    return bytes.length - PADDING - length;
  }

  private void reserve(int more) {
    if (room() < more) {
      int needed = Math.addExact(length, Math.addExact(more, PADDING));
      bytes = Arrays.copyOf(bytes, Math.max(needed, 2 * bytes.length));
    }
  }
}
