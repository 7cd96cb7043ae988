package dev.dynaloom.runtime.internal.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.internal.op.BlockingLoop;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.GetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;

class SelectionTest {
  private final Session session = Fixture.session();
  private final List<String> sent = new ArrayList<>();

  /** A table with no rows, so that no backfill is recorded as complete. */
  private final BlockingLoop loop =
      new BlockingLoop(
          new DynamoDbClient() {
            @Override
            public GetItemResponse getItem(GetItemRequest request) {
              sent.add("GetItem");
              return GetItemResponse.builder().build();
            }

            @Override
            public QueryResponse query(QueryRequest request) {
              sent.add("Query");
              return QueryResponse.builder().build();
            }

            @Override
            public String serviceName() {
              return SERVICE_NAME;
            }

            @Override
            public void close() {}
          });

  @Test
  void anUnfinishedBackfillStopsAQuery() {
    assertThatThrownBy(() -> loop.run(since(Map.of("T", 2)).rows()))
        .isInstanceOf(BackfillIncompleteException.class);
    assertThat(sent).containsExactly("GetItem");
  }

  @Test
  void optingInOrNeedingNoBackfillCostsNoRequest() {
    loop.run(since(Map.of("T", 2)).with(QueryOptions::withIncompleteAllowed).rows());
    loop.run(since(Map.of()).rows());

    assertThat(sent).containsExactly("Query", "Query");
  }

  @Test
  void aGlobalIndexRefusesAConsistentRead() {
    assertThatThrownBy(() -> loop.run(since(Map.of()).with(QueryOptions::withConsistent).rows()))
        .hasMessage("plain reads G, which has no consistent reads");
  }

  private Selection since(Map<String, Integer> revisions) {
    return Selection.of(
        session, session.layout().pattern("plain").withSince(revisions), name -> "a");
  }
}
