package dev.dynaloom.acceptance.observing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.queries.QueriesTable;
import dev.dynaloom.acceptance.queries.Shelf;
import dev.dynaloom.acceptance.queries.ShelfKey;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** The excerpt of the manual's page on Lambda. */
@EngineTest
class LambdaManualTest {
  static final class RoomOfShelf {
    private final QueriesTable db;

    RoomOfShelf(DynamoDbClient client, String tableName) {
      TableOptions options =
          TableOptions.defaults().withTableName(tableName).withTimeout(Duration.ofSeconds(25));
      db = QueriesTable.on(client, options);
      db.warmUp();
    }

    String handle(String shelf) {
      return db.shelf().get(ShelfKey.of(shelf)).map(Shelf::room).orElse("none");
    }
  }

  @Test
  void theFirstRequestIsThatOfTheFirstInvocation(Sandbox sandbox) {
    QueriesTable setup = QueriesTable.on(sandbox.rawClient(), sandbox.name());
    setup.createTable();
    setup.shelf().put(new Shelf("A", "Hall"));

    RoomOfShelf function = new RoomOfShelf(sandbox.client(), sandbox.name());

    assertThat(function.handle("A")).isEqualTo("Hall");
    assertThat(sandbox.operations()).containsExactly("GetItem");
  }
}
