package dev.dynaloom.acceptance.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.dynaloom.acceptance.report.Reported.Loan;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.IamPolicy;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/** Each role's policy allows every request of its operation, and no action that none needs. */
@EngineTest
class PoliciesTest {
  /** Loses the answer to each plain update and delete, after which the code looks at the row. */
  private static final Interceptor LOSSY =
      (request, engine) -> {
        DynamoDbResponse response = engine.apply(request);
        if (request instanceof UpdateItemRequest || request instanceof DeleteItemRequest) {
          throw SdkClientException.create("Connection reset", new IOException());
        }
        return response;
      };

  static Set<String> roles() {
    return Calls.ALL.keySet();
  }

  @ParameterizedTest
  @MethodSource("roles")
  void fitsItsOperation(String role, Sandbox sandbox) {
    ReportedTable unrecorded = Outputs.storeSamples(sandbox);
    // Second edges, so that a node's edges are read in a batch.
    unrecorded.reader().create(new Reported.Reader(5, "Eve", "eve@example.com"));
    unrecorded.pal().link(new Reported.Pal(1, 5, 1));
    unrecorded.loan().link(new Loan(2, "007", Outputs.DUE, ""));
    unrecorded.book().create(new Reported.Book("010", "Ulysses", "Joyce", "C"));
    unrecorded.loan().link(new Loan(2, "010", Outputs.DUE, ""));
    boolean writesBlind = role.startsWith("Note.") || role.startsWith("Wish.");
    ReportedTable db =
        ReportedTable.on(writesBlind ? sandbox.client(LOSSY) : sandbox.client(), sandbox.name());

    Calls.ALL.get(role).forEach(call -> call.accept(db));

    assertThat(policy(role).denied(sandbox.requests())).isEmpty();
    assertThat(policy(role).unused(sandbox.requests())).isEmpty();
  }

  @Test
  void refusesOtherTypesAndOtherActions(Sandbox sandbox) {
    Outputs.storeSamples(sandbox);
    ReportedTable db = ReportedTable.on(sandbox.client(), sandbox.name());

    db.book().get(BookKey.of("007"));
    db.reader().update(ReaderKey.of(1), reader -> reader.name("Ann"));

    assertThat(policy("Reader.get").denied(sandbox.requests())).hasSize(2);
  }

  /** The streams client is not recorded, so its three actions are left over. */
  @Test
  void fitsAStreamConsumer(Sandbox sandbox) {
    Outputs.storeSamples(sandbox);
    ChangePoller poller =
        ReportedTable.on(sandbox.client(), sandbox.name())
            .changes()
            .poller(sandbox.streamsClient(), "test");

    poller.poll();
    poller.reset();

    assertThat(policy("table.stream").denied(sandbox.requests())).isEmpty();
    assertThat(policy("table.stream").unused(sandbox.requests()))
        .containsExactly(
            "dynamodb:DescribeStream/stream/*",
            "dynamodb:GetRecords/stream/*",
            "dynamodb:GetShardIterator/stream/*");
  }

  @Test
  void allowsAdministration(Sandbox sandbox) {
    ReportedTable db = ReportedTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    Outputs.storeSamples(sandbox);
    AttributeValue guard = AttributeValue.fromS("_unique#Reader#email#ada@example.com");
    sandbox
        .rawClient()
        .deleteItem(
            r ->
                r.tableName(sandbox.name())
                    .key(Map.of("PK", guard, "SK", AttributeValue.fromS("_unique"))));

    assertThat(db.verify()).isEmpty();
    assertThat(db.repair().mended()).hasSize(1);
    db.migrate().run(MigrationOptions.defaults());
    db.changes().rebuildAggregates();

    assertThat(policy("table.administer").denied(sandbox.requests())).isEmpty();
  }

  private static IamPolicy policy(String role) {
    return new IamPolicy(new Gson().fromJson(Outputs.json("iam-" + role + ".json"), Map.class));
  }
}
