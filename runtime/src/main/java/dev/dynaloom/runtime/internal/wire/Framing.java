package dev.dynaloom.runtime.internal.wire;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.Crc32MismatchException;
import software.amazon.awssdk.http.SdkHttpResponse;

/**
 * What a response's headers say of its bytes. The SDK gets other bytes, so their checksum and their
 * compression are dealt with here.
 *
 * @param length negative if it is not given
 */
record Framing(long length, @Nullable Long checksum, boolean zipped) {
  private static final String CHECKSUM = "x-amz-crc32";
  private static final String ENCODING = "Content-Encoding";

  /** Null for a response that is best left to the SDK. */
  static @Nullable Framing of(SdkHttpResponse response) {
    try {
      long length = response.firstMatchingHeader("Content-Length").map(Long::valueOf).orElse(-1L);
      String encoding = response.firstMatchingHeader(ENCODING).orElse(null);
      return response.statusCode() == 200
              && length != 0
              && (encoding == null || encoding.equals("gzip"))
          ? new Framing(
              length,
              response.firstMatchingHeader(CHECKSUM).map(Long::valueOf).orElse(null),
              encoding != null)
          : null;
    } catch (NumberFormatException malformed) {
      return null;
    }
  }

  static SdkHttpResponse removedFrom(SdkHttpResponse response) {
    return response.toBuilder().removeHeader(CHECKSUM).removeHeader(ENCODING).build();
  }

  /** The JSON in the bytes that arrived. DynamoDB's checksum is of those, zipped or not. */
  BodyBytes open(BodyBytes arrived) throws IOException {
    if (checksum != null) {
      CRC32 actual = new CRC32();
      actual.update(arrived.array(), 0, arrived.length());
      if (actual.getValue() != checksum) {
        throw Crc32MismatchException.builder()
            .message(
                "Expected "
                    + checksum
                    + " as the Crc32 checksum but the actual calculated checksum was "
                    + actual.getValue())
            .build();
      }
    }
    if (!zipped) {
      return arrived;
    }
    BodyBytes json = new BodyBytes(-1);
    try (InputStream unzipped =
        new GZIPInputStream(new ByteArrayInputStream(arrived.array(), 0, arrived.length()))) {
      json.addAll(unzipped);
    }
    return json;
  }
}
