package dev.dynaloom.acceptance.faults;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.ContentionException;
import dev.dynaloom.runtime.OutcomeUnknownException;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.defaultsmode.DefaultsMode;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.http.AbortableInputStream;
import software.amazon.awssdk.http.ExecutableHttpRequest;
import software.amazon.awssdk.http.HttpExecuteRequest;
import software.amazon.awssdk.http.HttpExecuteResponse;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.SdkHttpResponse;
import software.amazon.awssdk.http.apache5.Apache5HttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.retries.api.BackoffStrategy;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** The SDK resends a throttled request by itself, which leaves no doubt about the earlier tries. */
class SdkThrottlingTest extends NetworkFixture {
  private final Queue<Answer> answers = new ArrayDeque<>();
  private final SdkHttpClient real = Apache5HttpClient.create();
  private DynamoDbClient client;

  private enum Answer {
    THROTTLED(400, "ProvisionedThroughputExceededException"),
    SERVER_ERROR(500, "InternalServerError");

    final int status;
    final String type;

    Answer(int status, String type) {
      this.status = status;
      this.type = type;
    }
  }

  @AfterEach
  void closeClient() {
    client.close();
    real.close();
  }

  @Test
  void aRefusalAfterThrottlingIsReportedAsItIs() {
    db.ticket().create(ticket(1));

    assertThatThrownBy(() -> firstAnswering(List.of(Answer.THROTTLED)).ticket().create(ticket(1)))
        .isInstanceOf(AlreadyExistsException.class);
  }

  @Test
  void throttlingThatGoesOnIsContention() {
    NetworkTable busy = firstAnswering(Collections.nCopies(1000, Answer.THROTTLED));

    assertThatThrownBy(() -> busy.ticket().create(ticket(1)))
        .isInstanceOf(ContentionException.class);
  }

  @Test
  void oneServerErrorAmongTheTriesLeavesTheOutcomeUnknown() {
    db.ticket().create(ticket(1));
    NetworkTable unlucky = firstAnswering(List.of(Answer.SERVER_ERROR, Answer.THROTTLED));

    assertThatThrownBy(() -> unlucky.ticket().create(ticket(1)))
        .isInstanceOf(OutcomeUnknownException.class);
  }

  private NetworkTable firstAnswering(List<Answer> first) {
    answers.addAll(first);
    client =
        DynamoDbClient.builder()
            .endpointOverride(sandbox.endpoint())
            .region(Region.US_EAST_1)
            .credentialsProvider(
                StaticCredentialsProvider.create(AwsBasicCredentials.create("test", "test")))
            .defaultsMode(DefaultsMode.LEGACY)
            .httpClient(new Connection())
            .overrideConfiguration(
                configuration ->
                    configuration.retryStrategy(
                        AwsRetryStrategy.standardRetryStrategy().toBuilder()
                            .backoffStrategy(BackoffStrategy.retryImmediately())
                            .throttlingBackoffStrategy(BackoffStrategy.retryImmediately())
                            .build()))
            .build();
    return NetworkTable.on(client, Faults.options(sandbox));
  }

  /** Gives the waiting answers, and then the engine's. */
  private final class Connection implements SdkHttpClient {
    @Override
    public ExecutableHttpRequest prepareRequest(HttpExecuteRequest request) {
      Answer answer = answers.poll();
      if (answer == null) {
        return real.prepareRequest(request);
      }
      byte[] body =
          ("{\"__type\":\"" + answer.type + "\",\"message\":\"Try again\"}")
              .getBytes(StandardCharsets.UTF_8);
      return new ExecutableHttpRequest() {
        @Override
        public HttpExecuteResponse call() {
          return HttpExecuteResponse.builder()
              .response(SdkHttpResponse.builder().statusCode(answer.status).build())
              .responseBody(AbortableInputStream.create(new ByteArrayInputStream(body)))
              .build();
        }

        @Override
        public void abort() {}
      };
    }

    @Override
    public void close() {}
  }
}
