package dev.dynaloom.acceptance.edgeforms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.DynaloomException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.CreateTableRequest;
import software.amazon.awssdk.services.dynamodb.model.DescribeTableRequest;
import software.amazon.awssdk.services.dynamodb.model.DescribeTableResponse;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.GlobalSecondaryIndexDescription;
import software.amazon.awssdk.services.dynamodb.model.IndexStatus;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;
import software.amazon.awssdk.services.dynamodb.model.TableStatus;

/** States of a table that the engine passes through at once, or never has. */
class CreateTableTest extends AuctionTest {
  private final AtomicInteger looks = new AtomicInteger();

  @Test
  void anIndexOfOtherCodeIsNotWaitedFor() {
    describing(
            table -> {
              List<GlobalSecondaryIndexDescription> indexes =
                  new ArrayList<>(table.globalSecondaryIndexes());
              indexes.add(
                  indexes.get(0).toBuilder()
                      .indexName("other")
                      .indexStatus(IndexStatus.CREATING)
                      .build());
              return table.toBuilder()
                  .tableStatus(TableStatus.UPDATING)
                  .globalSecondaryIndexes(indexes)
                  .build();
            })
        .createTable();

    assertThat(looks).hasValue(1);
  }

  @Test
  void anIndexOfItsOwnIs() {
    describing(
            table ->
                looks.get() > 1
                    ? table
                    : table.toBuilder()
                        .globalSecondaryIndexes(
                            table.globalSecondaryIndexes().stream()
                                .map(
                                    index ->
                                        index.toBuilder().indexStatus(IndexStatus.CREATING).build())
                                .toList())
                        .build())
        .createTable();

    assertThat(looks).hasValue(2);
  }

  @Test
  void aTableThatIsBeingDeletedIsMadeAnewOnceItHasGone() {
    describing(
            table -> {
              if (looks.get() == 2) {
                sandbox.rawClient().deleteTable(delete -> delete.tableName(sandbox.name()));
              }
              return looks.get() > 2
                  ? table
                  : table.toBuilder().tableStatus(TableStatus.DELETING).build();
            })
        .createTable();

    assertThat(db.lot().getConsistent(VASE)).isEmpty();
    assertThat(db.verify()).isEmpty();
  }

  @Test
  void anArchivedTableIsRefusedAtOnce() {
    AuctionTable archived =
        describing(table -> table.toBuilder().tableStatus(TableStatus.ARCHIVED).build());

    assertThatThrownBy(archived::createTable)
        .isInstanceOf(DynaloomException.class)
        .hasMessageContaining("is ARCHIVED");
  }

  @Test
  void itReturnsOnlyOnceTheActiveTableTakesRequests() {
    sandbox.rawClient().deleteTable(delete -> delete.tableName(sandbox.name()));
    AtomicInteger refusals = new AtomicInteger(2);
    AuctionAsyncTable slow =
        AuctionAsyncTable.on(
            sandbox.asyncClient(
                (request, engine) -> {
                  boolean aboutTheTable =
                      request instanceof CreateTableRequest
                          || request instanceof DescribeTableRequest;
                  if (!aboutTheTable && refusals.getAndDecrement() > 0) {
                    throw ResourceNotFoundException.builder().statusCode(400).build();
                  }
                  return engine.apply(request);
                }),
            options());

    slow.createTable().join();

    assertThat(slow.lot().create(AS_CREATED).join()).isEqualTo(AS_CREATED);
  }

  private AuctionTable describing(UnaryOperator<TableDescription> change) {
    return with(
        (request, engine) -> {
          DynamoDbResponse response = engine.apply(request);
          if (!(response instanceof DescribeTableResponse described)) {
            return response;
          }
          assertThat(looks.incrementAndGet()).isLessThan(5);
          return described.toBuilder().table(change.apply(described.table())).build();
        });
  }
}
