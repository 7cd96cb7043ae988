package dev.dynaloom.runtime.internal.request;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.core.client.config.ClientOverrideConfiguration;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.core.retry.RetryMode;
import software.amazon.awssdk.core.retry.RetryPolicy;
import software.amazon.awssdk.http.ExecutableHttpRequest;
import software.amazon.awssdk.http.HttpExecuteRequest;
import software.amazon.awssdk.http.HttpExecuteResponse;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.metrics.MetricCollection;
import software.amazon.awssdk.metrics.MetricPublisher;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.ListTablesRequest;

class SendOnceTest {
  @SuppressWarnings("deprecation") // A policy is still honoured, and outranks a strategy.
  static Stream<Consumer<ClientOverrideConfiguration.Builder>> waysToSetRetries() {
    return Stream.of(
        client -> client.retryStrategy(RetryMode.STANDARD),
        client -> client.retryStrategy(strategy -> strategy.maxAttempts(2)),
        client -> client.retryStrategy(AwsRetryStrategy.legacyRetryStrategy()),
        client -> client.retryPolicy(RetryPolicy.builder().numRetries(1).build()));
  }

  @ParameterizedTest
  @MethodSource("waysToSetRetries")
  void onlyTheRetriesOfThatRequestChange(Consumer<ClientOverrideConfiguration.Builder> retries) {
    Witness witness = new Witness();
    try (DynamoDbClient client =
        DynamoDbClient.builder()
            .httpClient(witness)
            .endpointOverride(URI.create("http://127.0.0.1:1"))
            .region(Region.US_EAST_1)
            .credentialsProvider(
                StaticCredentialsProvider.create(AwsBasicCredentials.create("dummy", "dummy")))
            .overrideConfiguration(
                retries.andThen(
                    settings ->
                        settings
                            .putHeader("x-own", "kept")
                            .addExecutionInterceptor(witness)
                            .addMetricPublisher(witness)))
            .build()) {
      ListTablesRequest once =
          ListTablesRequest.builder().overrideConfiguration(SendOnce.CONFIGURATION).build();

      assertThatThrownBy(() -> client.listTables(once)).isInstanceOf(SdkClientException.class);
      assertThat(witness.seen).containsExactly("intercepted", "sent kept", "published");

      witness.seen.clear();
      assertThatThrownBy(client::listTables).isInstanceOf(SdkClientException.class);
      assertThat(witness.seen).startsWith("intercepted", "sent kept", "sent kept");
    }
  }

  /** Notes what reaches each of a client's parts, and loses every answer. */
  private static final class Witness
      implements SdkHttpClient, ExecutableHttpRequest, ExecutionInterceptor, MetricPublisher {
    final List<String> seen = new ArrayList<>();

    @Override
    public void beforeExecution(Context.BeforeExecution context, ExecutionAttributes attributes) {
      seen.add("intercepted");
    }

    @Override
    public ExecutableHttpRequest prepareRequest(HttpExecuteRequest request) {
      seen.add("sent " + request.httpRequest().firstMatchingHeader("x-own").orElse("without"));
      return this;
    }

    @Override
    public HttpExecuteResponse call() throws IOException {
      throw new IOException("Connection reset");
    }

    @Override
    public void publish(MetricCollection metrics) {
      seen.add("published");
    }

    @Override
    public void abort() {}

    @Override
    public void close() {}
  }
}
