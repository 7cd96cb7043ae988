package dev.dynaloom.benchmarks;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.http.AbortableInputStream;
import software.amazon.awssdk.http.ExecutableHttpRequest;
import software.amazon.awssdk.http.HttpExecuteRequest;
import software.amazon.awssdk.http.HttpExecuteResponse;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.SdkHttpResponse;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Answers a real SDK client from memory, so that signing and JSON are measured but no network is.
 */
final class HttpStub implements SdkHttpClient {
  private final UnaryOperator<byte[]> answer;

  private HttpStub(UnaryOperator<byte[]> answer) {
    this.answer = answer;
  }

  /** The function turns each request's body into its response's. */
  static DynamoDbClient client(UnaryOperator<byte[]> answer) {
    return DynamoDbClient.builder()
        .httpClient(new HttpStub(answer))
        .endpointOverride(URI.create("http://127.0.0.1:1"))
        .region(Region.US_EAST_1)
        .credentialsProvider(
            StaticCredentialsProvider.create(AwsBasicCredentials.create("dummy", "dummy")))
        .build();
  }

  /** A query's response. The rows' text must need no escaping. */
  static byte[] page(
      List<Map<String, AttributeValue>> rows, @Nullable Map<String, AttributeValue> lastKey) {
    String items = rows.stream().map(HttpStub::json).collect(Collectors.joining(",", "[", "]"));
    String more = lastKey == null ? "" : ",\"LastEvaluatedKey\":" + json(lastKey);
    return ("{\"Count\":"
            + rows.size()
            + ",\"ScannedCount\":"
            + rows.size()
            + ",\"Items\":"
            + items
            + more
            + "}")
        .getBytes(StandardCharsets.UTF_8);
  }

  @Override
  public ExecutableHttpRequest prepareRequest(HttpExecuteRequest request) {
    return new ExecutableHttpRequest() {
      @Override
      public HttpExecuteResponse call() throws IOException {
        try (InputStream body = request.contentStreamProvider().orElseThrow().newStream()) {
          return HttpExecuteResponse.builder()
              .response(SdkHttpResponse.builder().statusCode(200).build())
              .responseBody(
                  AbortableInputStream.create(
                      new ByteArrayInputStream(answer.apply(body.readAllBytes()))))
              .build();
        }
      }

      @Override
      public void abort() {}
    };
  }

  @Override
  public void close() {}

  private static String json(Map<String, AttributeValue> item) {
    return item.entrySet().stream()
        .map(entry -> "\"" + entry.getKey() + "\":" + json(entry.getValue()))
        .collect(Collectors.joining(",", "{", "}"));
  }

  private static String json(AttributeValue value) {
    return switch (value.type()) {
      case S -> "{\"S\":\"" + value.s() + "\"}";
      case N -> "{\"N\":\"" + value.n() + "\"}";
      case BOOL -> "{\"BOOL\":" + value.bool() + "}";
      case M -> "{\"M\":" + json(value.m()) + "}";
      case L ->
          value.l().stream().map(HttpStub::json).collect(Collectors.joining(",", "{\"L\":[", "]}"));
      default -> throw new IllegalArgumentException("No sample has a " + value.type());
    };
  }
}
