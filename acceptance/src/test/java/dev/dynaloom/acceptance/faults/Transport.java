package dev.dynaloom.acceptance.faults;

import static org.assertj.core.api.Assertions.catchThrowable;

import dev.dynaloom.runtime.TableOptions;
import java.net.URI;
import java.time.Duration;
import java.util.ServiceLoader;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.SdkHttpConfigurationOption;
import software.amazon.awssdk.http.SdkHttpService;
import software.amazon.awssdk.http.nio.netty.NettyNioAsyncHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.retries.api.BackoffStrategy;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbBaseClientBuilder;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.utils.AttributeMap;
import software.amazon.awssdk.utils.SdkAutoCloseable;

/** A real SDK client, whose own strategy makes four attempts, on one of the HTTP clients. */
final class Transport implements AutoCloseable {
  static final int SDK_ATTEMPTS = 4;

  /** One call, on either table. */
  record Call(
      Consumer<NetworkTable> blocking, Function<NetworkAsyncTable, CompletableFuture<?>> async) {}

  private final @Nullable SdkHttpService service;
  private final AttributeMap.Builder settings = AttributeMap.builder();
  private @Nullable SdkAutoCloseable http;
  private SdkAutoCloseable client;

  private Transport(@Nullable SdkHttpService service) {
    this.service = service;
  }

  /** Each blocking client on the class path, and Netty. */
  static Stream<Transport> all() {
    return Stream.concat(
        ServiceLoader.load(SdkHttpService.class).stream().map(found -> new Transport(found.get())),
        Stream.of(new Transport(null)));
  }

  static Stream<Transport> pooled() {
    return all().filter(transport -> !transport.toString().startsWith("UrlConnection"));
  }

  Transport withOneConnection() {
    settings
        .put(SdkHttpConfigurationOption.MAX_CONNECTIONS, 1)
        .put(SdkHttpConfigurationOption.CONNECTION_ACQUIRE_TIMEOUT, Duration.ofMillis(20));
    return this;
  }

  void connect(URI endpoint) {
    if (service == null) {
      var netty = NettyNioAsyncHttpClient.builder().buildWithDefaults(settings.build());
      // Closing Netty waits two seconds for its shared threads to fall quiet.
      http = () -> new Thread(netty::close).start();
      client = configure(DynamoDbAsyncClient.builder(), endpoint).httpClient(netty).build();
    } else {
      SdkHttpClient blocking =
          service.createHttpClientBuilder().buildWithDefaults(settings.build());
      http = blocking;
      client = configure(DynamoDbClient.builder(), endpoint).httpClient(blocking).build();
    }
  }

  Throwable failureOf(Call call, TableOptions options) {
    return client instanceof DynamoDbClient blocking
        ? catchThrowable(() -> call.blocking().accept(NetworkTable.on(blocking, options)))
        : catchThrowable(
                call.async().apply(NetworkAsyncTable.on((DynamoDbAsyncClient) client, options))
                    ::join)
            .getCause();
  }

  private static <B extends DynamoDbBaseClientBuilder<B, ?>> B configure(B builder, URI endpoint) {
    return builder
        .endpointOverride(endpoint)
        .region(Region.US_EAST_1)
        .credentialsProvider(
            StaticCredentialsProvider.create(AwsBasicCredentials.create("test", "test")))
        .overrideConfiguration(
            configuration ->
                configuration.retryStrategy(
                    AwsRetryStrategy.standardRetryStrategy().toBuilder()
                        .maxAttempts(SDK_ATTEMPTS)
                        .circuitBreakerEnabled(false)
                        .backoffStrategy(BackoffStrategy.retryImmediately())
                        .throttlingBackoffStrategy(BackoffStrategy.retryImmediately())
                        .build()));
  }

  @Override
  public void close() {
    if (http != null) {
      client.close();
      http.close();
    }
  }

  @Override
  public String toString() {
    return service == null ? "Netty" : service.getClass().getSimpleName();
  }
}
