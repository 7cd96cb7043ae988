package dev.dynaloom.samples.games;

import static dev.dynaloom.samples.games.Game.Status.DONE;
import static dev.dynaloom.samples.games.Game.Status.PENDING;
import static dev.dynaloom.samples.games.GamesExample.FROM_ALICE;
import static dev.dynaloom.samples.games.GamesExample.FROM_CAROL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.samples.demo.Stage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.WriteRequest;

class GamesTest {
  @AutoClose private final Stage stage = new Stage();
  private final GamesTable db = new GamesExample(stage).db;

  @Test
  void theKeyReadsTwoGamesWhereTheFilterReadsTenThousand() {
    addFinishedGames(10_000 - db.game().byPlayer("Bob").list().size());

    var byKey = db.game().byPlayer("Bob").status(PENDING);
    var byFilter = db.game().byPlayer("Bob").filter(game -> game.status().eq(PENDING));

    Stage.Answer<List<Game>> keyed = stage.ask(byKey::list);
    Stage.Answer<List<Game>> filtered = stage.ask(byFilter::list);
    assertThat(keyed.value()).containsExactly(FROM_CAROL, FROM_ALICE).isEqualTo(filtered.value());
    assertThat(keyed.rowsRead()).isEqualTo(2);
    assertThat(filtered.rowsRead()).isEqualTo(10_000);
  }

  @Test
  void aGameThatIsPlayedIsNoLongerPending() {
    db.game().update(GameKey.of(FROM_CAROL), game -> game.status(DONE));

    assertThat(db.game().byPlayer("Bob").status(PENDING).list()).containsExactly(FROM_ALICE);
    assertThat(db.game().byPlayer("Bob").status(DONE).list())
        .extracting(Game::id)
        .containsExactly(1L, 4L);
  }

  /** Copies game 1's row under other ids, 25 to a request: far quicker than a write for each. */
  private void addFinishedGames(int count) {
    String original = GameKey.of(1).partitionKey();
    Map<String, AttributeValue> row =
        stage.sandbox().rows().stream()
            .filter(r -> r.get("PK").s().equals(original))
            .findFirst()
            .orElseThrow();
    for (int first = 0; first < count; first += 25) {
      List<WriteRequest> batch =
          IntStream.range(first, Math.min(first + 25, count))
              .mapToObj(i -> copy(row, 100L + i))
              .toList();
      stage
          .sandbox()
          .rawClient()
          .batchWriteItem(write -> write.requestItems(Map.of(stage.tableName(), batch)));
    }
  }

  private static WriteRequest copy(Map<String, AttributeValue> row, long id) {
    Map<String, AttributeValue> copy = new HashMap<>(row);
    copy.put("PK", AttributeValue.fromS(GameKey.of(id).partitionKey()));
    copy.put("SK", AttributeValue.fromS(GameKey.of(id).sortKey()));
    copy.put("id", AttributeValue.fromN(Long.toString(id)));
    return WriteRequest.builder().putRequest(put -> put.item(copy)).build();
  }
}
