package dev.dynaloom.testsupport;

import dev.dynaloom.testsupport.check.RequestChecker;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.zip.CRC32;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.defaultsmode.DefaultsMode;
import software.amazon.awssdk.core.SdkServiceClientConfiguration;
import software.amazon.awssdk.core.async.SdkPublisher;
import software.amazon.awssdk.core.client.config.ClientOverrideConfiguration;
import software.amazon.awssdk.core.client.config.SdkAdvancedAsyncClientOption;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.http.AbortableInputStream;
import software.amazon.awssdk.http.ExecutableHttpRequest;
import software.amazon.awssdk.http.HttpExecuteRequest;
import software.amazon.awssdk.http.HttpExecuteResponse;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.SdkHttpResponse;
import software.amazon.awssdk.http.async.AsyncExecuteRequest;
import software.amazon.awssdk.http.async.SdkAsyncHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.utils.BinaryUtils;

/** Answers real SDK clients from memory, on the caller's thread. */
public final class MemoryHttp implements SdkHttpClient, SdkAsyncHttpClient {
  /** As much as one TLS record holds. */
  private static final int CHUNK = 16 << 10;

  private final Function<byte[], Reply> answer;

  /** A response. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  public record Reply(SdkHttpResponse head, byte[] body) {
    /** With the length and the checksum that DynamoDB sends. */
    public static Reply of(byte[] body) {
      return new Reply(
          SdkHttpResponse.builder()
              .statusCode(200)
              .putHeader("Content-Type", "application/x-amz-json-1.0")
              .putHeader("Content-Length", Integer.toString(body.length))
              .putHeader("x-amz-crc32", Long.toString(checksum(body)))
              .build(),
          body);
    }

    public static long checksum(byte[] body) {
      CRC32 checksum = new CRC32();
      checksum.update(body);
      return checksum.getValue();
    }
  }

  /** The function is given each request's body. */
  public MemoryHttp(Function<byte[], Reply> answer) {
    this.answer = answer;
  }

  public DynamoDbClient client(List<ExecutionInterceptor> interceptors) {
    return local(DynamoDbClient.builder().httpClient(this), interceptors).build();
  }

  public DynamoDbAsyncClient asyncClient(List<ExecutionInterceptor> interceptors) {
    return local(DynamoDbAsyncClient.builder().httpClient(this), interceptors)
        .asyncConfiguration(
            client ->
                client.advancedOption(
                    SdkAdvancedAsyncClientOption.FUTURE_COMPLETION_EXECUTOR, Runnable::run))
        .build();
  }

  /** Sets up a client that leaves nothing to the default chains, and has no request checker. */
  public static <B extends AwsClientBuilder<B, ?>> B local(
      B builder, List<ExecutionInterceptor> interceptors) {
    return builder
        .endpointOverride(URI.create("http://127.0.0.1:1"))
        .region(Region.US_EAST_1)
        .defaultsMode(DefaultsMode.LEGACY)
        .credentialsProvider(
            StaticCredentialsProvider.create(AwsBasicCredentials.create("dummy", "dummy")))
        .overrideConfiguration(client -> client.executionInterceptors(interceptors))
        .addPlugin(MemoryHttp::removeChecker);
  }

  @Override
  public ExecutableHttpRequest prepareRequest(HttpExecuteRequest request) {
    return new ExecutableHttpRequest() {
      @Override
      public HttpExecuteResponse call() throws IOException {
        try (InputStream sent = request.contentStreamProvider().orElseThrow().newStream()) {
          // readAllBytes would add a buffer of 8 KB to what every call is seen to allocate.
          String length = request.httpRequest().firstMatchingHeader("Content-Length").orElseThrow();
          Reply reply = answer.apply(sent.readNBytes(Integer.parseInt(length)));
          return HttpExecuteResponse.builder()
              .response(reply.head())
              .responseBody(AbortableInputStream.create(new ByteArrayInputStream(reply.body())))
              .build();
        }
      }

      @Override
      public void abort() {}
    };
  }

  @Override
  public CompletableFuture<Void> execute(AsyncExecuteRequest request) {
    ByteArrayOutputStream sent = new ByteArrayOutputStream();
    return SdkPublisher.adapt(request.requestContentPublisher())
        .subscribe(chunk -> sent.writeBytes(BinaryUtils.copyBytesFrom(chunk)))
        .thenRun(
            () -> {
              Reply reply = answer.apply(sent.toByteArray());
              request.responseHandler().onHeaders(reply.head());
              request.responseHandler().onStream(SdkPublisher.fromIterable(chunks(reply.body())));
            });
  }

  @Override
  public String clientName() {
    return "Memory";
  }

  @Override
  public void close() {}

  private static List<ByteBuffer> chunks(byte[] body) {
    List<ByteBuffer> chunks = new ArrayList<>();
    for (int at = 0; at < body.length; at += CHUNK) {
      chunks.add(ByteBuffer.wrap(body, at, Math.min(CHUNK, body.length - at)));
    }
    return chunks;
  }

  /** It joins every client from the class path, and a benchmark would time it. */
  private static void removeChecker(SdkServiceClientConfiguration.Builder client) {
    ClientOverrideConfiguration all = client.overrideConfiguration();
    List<ExecutionInterceptor> others = new ArrayList<>(all.executionInterceptors());
    others.removeIf(RequestChecker.class::isInstance);
    client.overrideConfiguration(all.toBuilder().executionInterceptors(others).build());
  }
}
