package dev.dynaloom.acceptance.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.dynaloom.runtime.OutcomeUnknownException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.defaultsmode.DefaultsMode;
import software.amazon.awssdk.core.client.config.ClientOverrideConfiguration;
import software.amazon.awssdk.core.retry.RetryMode;
import software.amazon.awssdk.core.retry.RetryPolicy;
import software.amazon.awssdk.http.ExecutableHttpRequest;
import software.amazon.awssdk.http.HttpExecuteRequest;
import software.amazon.awssdk.http.HttpExecuteResponse;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.apache5.Apache5HttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** An answer is lost below the SDK, which then resends the request without telling its caller. */
class DroppedConnectionTest extends NetworkFixture {
  private static final TicketKey TICKET = TicketKey.of(1);

  private final DroppingConnection connection = new DroppingConnection();
  private DynamoDbClient client;

  /** The ways to configure the SDK's retries. */
  enum Retries {
    DEFAULT_STRATEGY,
    LEGACY_POLICY;

    @SuppressWarnings("deprecation") // Many applications still set a policy.
    void configure(ClientOverrideConfiguration.Builder configuration) {
      if (this == LEGACY_POLICY) {
        configuration.retryPolicy(RetryPolicy.forRetryMode(RetryMode.LEGACY));
      }
    }
  }

  @AfterEach
  void closeClient() {
    client.close();
    connection.close();
  }

  @ParameterizedTest
  @EnumSource
  void aResentCreateDoesNotClashWithItself(Retries retries) {
    dropping(retries, DroppedConnectionTest::nobody).ticket().create(ticket(1));

    assertThat(connection.operations).containsExactly("PutItem", "PutItem");
    assertThat(db.ticket().get(TICKET)).contains(ticket(1));
  }

  @ParameterizedTest
  @EnumSource
  void aResentCreateDoesNotClaimThatAnotherMadeTheRow(Retries retries) {
    NetworkTable unlucky = dropping(retries, this::addTenVotes);

    assertThatThrownBy(() -> unlucky.ticket().create(ticket(1)))
        .isInstanceOf(OutcomeUnknownException.class);

    assertThat(votes()).isEqualTo(10);
  }

  @ParameterizedTest
  @EnumSource
  void aResentPutSucceeds(Retries retries) {
    dropping(retries, DroppedConnectionTest::nobody).ticket().put(ticket(1));

    assertThat(connection.operations).containsExactly("UpdateItem", "UpdateItem");
    assertThat(db.ticket().get(TICKET)).contains(ticket(1));
  }

  @ParameterizedTest
  @EnumSource
  void aResentPutDoesNotConflictWithItsOwnVersion(Retries retries) {
    Person stored =
        dropping(retries, DroppedConnectionTest::nobody)
            .person()
            .put(new Person(1, "Ann", null, 9, 1));

    assertThat(stored.version()).isEqualTo(2);
    assertThat(db.person().get(ANN)).contains(stored);
  }

  @ParameterizedTest
  @EnumSource
  void anAddIsAppliedOnce(Retries retries) {
    db.ticket().create(ticket(1));

    Ticket updated =
        dropping(retries, DroppedConnectionTest::nobody)
            .ticket()
            .update(TICKET, ticket -> ticket.addVotes(1));

    assertThat(updated.votes()).isEqualTo(1);
    assertThat(votes()).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource
  void anAddIsAppliedOnceAlsoIfAnotherWriteHidesIt(Retries retries) {
    db.ticket().create(ticket(1));
    NetworkTable unlucky = dropping(retries, this::addTenVotes);

    Throwable failure =
        catchThrowable(() -> unlucky.ticket().update(TICKET, ticket -> ticket.addVotes(1)));

    assertThat(votes()).isEqualTo(11);
    assertThat(failure).isInstanceOf(OutcomeUnknownException.class);
  }

  @Test
  void anAnswerThatFailsItsChecksumIsALostOne() {
    db.ticket().create(ticket(1));
    connection.garbles = true;

    Ticket updated =
        dropping(Retries.DEFAULT_STRATEGY, DroppedConnectionTest::nobody)
            .ticket()
            .update(TICKET, ticket -> ticket.addVotes(1));

    assertThat(updated.votes()).isEqualTo(1);
    assertThat(connection.operations).containsExactly("UpdateItem", "GetItem");
  }

  /** No other writer comes between the lost answer and the resend. */
  private static void nobody() {}

  private void addTenVotes() {
    db.ticket().update(TICKET, ticket -> ticket.addVotes(10));
  }

  private long votes() {
    return db.ticket().get(TICKET).orElseThrow().votes();
  }

  private NetworkTable dropping(Retries retries, Runnable rival) {
    connection.rival = rival;
    client =
        DynamoDbClient.builder()
            .endpointOverride(sandbox.endpoint())
            .region(Region.US_EAST_1)
            .credentialsProvider(
                StaticCredentialsProvider.create(AwsBasicCredentials.create("test", "test")))
            .defaultsMode(DefaultsMode.LEGACY)
            .httpClient(connection)
            .overrideConfiguration(retries::configure)
            .build();
    return NetworkTable.on(client, Faults.options(sandbox));
  }

  /** Delivers the first write, lets a rival act, and then fails as a broken connection does. */
  private static final class DroppingConnection implements SdkHttpClient {
    private final SdkHttpClient real = Apache5HttpClient.create();
    private final List<String> operations = new ArrayList<>();
    private Runnable rival;
    private boolean dropped;
    private boolean garbles;

    @Override
    public ExecutableHttpRequest prepareRequest(HttpExecuteRequest request) {
      String operation =
          request
              .httpRequest()
              .firstMatchingHeader("X-Amz-Target")
              .orElseThrow()
              .replaceFirst(".*\\.", "");
      operations.add(operation);
      ExecutableHttpRequest call = real.prepareRequest(request);
      if (dropped || operation.equals("GetItem")) {
        return call;
      }
      dropped = true;
      return new ExecutableHttpRequest() {
        @Override
        public HttpExecuteResponse call() throws IOException {
          HttpExecuteResponse answer = call.call();
          if (garbles) {
            return HttpExecuteResponse.builder()
                .response(answer.httpResponse().toBuilder().putHeader("x-amz-crc32", "1").build())
                .responseBody(answer.responseBody().orElseThrow())
                .build();
          }
          answer.responseBody().orElseThrow().close();
          rival.run();
          throw new IOException("Connection reset");
        }

        @Override
        public void abort() {
          call.abort();
        }
      };
    }

    @Override
    public void close() {
      real.close();
    }
  }
}
