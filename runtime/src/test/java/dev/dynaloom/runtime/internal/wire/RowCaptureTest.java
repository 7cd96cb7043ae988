package dev.dynaloom.runtime.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.reactivestreams.Publisher;
import software.amazon.awssdk.core.async.SdkPublisher;
import software.amazon.awssdk.core.interceptor.InterceptorContext;
import software.amazon.awssdk.http.SdkHttpResponse;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;

class RowCaptureTest {
  private final QueryRequest request = QueryRequest.builder().build();
  private final RowCapture capture = new RowCapture(request, List.of(), true);

  @Test
  void anAttemptThatEndsAfterTheNextDoesNotReplaceItsRows() {
    Publisher<ByteBuffer> timedOut = attempt("stale");
    Publisher<ByteBuffer> next = attempt("fresh");

    assertThat(givenToTheSdk(next)).isEqualTo("{\"Items\":null}");
    assertThat(givenToTheSdk(timedOut)).contains("stale");
    assertThat(capture.rows()).containsExactly(Map.of("a", AttributeValue.fromS("fresh")));
  }

  private Publisher<ByteBuffer> attempt(String text) {
    capture.beginAttempt();
    capture.claim(
        InterceptorContext.builder()
            .request(request)
            .httpResponse(SdkHttpResponse.builder().statusCode(200).build())
            .build());
    return capture.divert(
        SdkPublisher.fromIterable(
            List.of(
                StandardCharsets.UTF_8.encode("{\"Items\":[{\"a\":{\"S\":\"" + text + "\"}}]}"))));
  }

  private static String givenToTheSdk(Publisher<ByteBuffer> body) {
    StringBuilder text = new StringBuilder();
    SdkPublisher.adapt(body)
        .subscribe(chunk -> text.append(StandardCharsets.UTF_8.decode(chunk)))
        .join();
    return text.toString();
  }
}
