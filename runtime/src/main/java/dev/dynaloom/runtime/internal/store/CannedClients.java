package dev.dynaloom.runtime.internal.store;

import dev.dynaloom.runtime.DynaloomInterceptor;
import dev.dynaloom.runtime.internal.wire.ClientSetups;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.zip.CRC32;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.defaultsmode.DefaultsMode;
import software.amazon.awssdk.awscore.endpoints.AccountIdEndpointMode;
import software.amazon.awssdk.core.SdkClient;
import software.amazon.awssdk.core.async.AsyncRequestBody;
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
import software.amazon.awssdk.services.dynamodb.DynamoDbBaseClientBuilder;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/**
 * The SDK's real clients over a transport that opens no connection, and answers every request
 * alike.
 */
final class CannedClients {
  private final byte[] body;
  private final List<ExecutionInterceptor> interceptors;

  /** They have our interceptor if the real client does. No one needs to see their made-up rows. */
  CannedClients(String json, SdkClient real) {
    this.interceptors =
        ClientSetups.onlookersOf(real) == null
            ? List.of()
            : List.of(DynaloomInterceptor.create().trusting(Object.class));
    this.body = json.getBytes(StandardCharsets.UTF_8);
  }

  DynamoDbClient blocking() {
    return offline(DynamoDbClient.builder()).httpClient(new BlockingTransport()).build();
  }

  DynamoDbAsyncClient async() {
    return offline(DynamoDbAsyncClient.builder())
        .httpClient(new AsyncTransport())
        .asyncConfiguration(
            async ->
                async.advancedOption(
                    SdkAdvancedAsyncClientOption.FUTURE_COMPLETION_EXECUTOR, Runnable::run))
        .build();
  }

  /**
   * Sets all that the SDK would otherwise look up, as it may ask the instance's metadata service.
   */
  private <B extends DynamoDbBaseClientBuilder<B, ?>> B offline(B builder) {
    return builder
        .overrideConfiguration(client -> client.executionInterceptors(interceptors))
        .region(Region.US_EAST_1)
        .defaultsMode(DefaultsMode.LEGACY)
        .credentialsProvider(
            StaticCredentialsProvider.create(AwsBasicCredentials.create("warm", "up")))
        .endpointOverride(URI.create("https://127.0.0.1:1"))
        // The environment may ask for these, which rule out an endpoint of one's own.
        .fipsEnabled(false)
        .dualstackEnabled(false)
        .accountIdEndpointMode(AccountIdEndpointMode.DISABLED);
  }

  private SdkHttpResponse headers() {
    CRC32 checksum = new CRC32();
    checksum.update(body);
    return SdkHttpResponse.builder()
        .statusCode(200)
        .putHeader("x-amz-crc32", Long.toString(checksum.getValue()))
        .build();
  }

  private final class BlockingTransport implements SdkHttpClient, ExecutableHttpRequest {
    @Override
    public ExecutableHttpRequest prepareRequest(HttpExecuteRequest request) {
      return this;
    }

    @Override
    public HttpExecuteResponse call() {
      return HttpExecuteResponse.builder()
          .response(headers())
          .responseBody(AbortableInputStream.create(new ByteArrayInputStream(body)))
          .build();
    }

    @Override
    public void abort() {}

    @Override
    public void close() {}
  }

  private final class AsyncTransport implements SdkAsyncHttpClient {
    @Override
    public CompletableFuture<Void> execute(AsyncExecuteRequest request) {
      request.responseHandler().onHeaders(headers());
      request.responseHandler().onStream(AsyncRequestBody.fromBytes(body));
      return CompletableFuture.allOf();
    }

    @Override
    public void close() {}
  }
}
