package dev.dynaloom.runtime.internal.migrate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.job.SavedPlaces;
import dev.dynaloom.runtime.internal.op.BlockingLoop;
import dev.dynaloom.runtime.internal.read.TableScan;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.GetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;
import software.amazon.awssdk.services.dynamodb.model.PutItemResponse;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemResponse;

/** The rows in which migrations record their progress. */
class MigrationRecordsTest {
  private final OneRow table = new OneRow();
  private final BlockingLoop loop = new BlockingLoop(table);

  @Test
  void aBackfillOfManyTypesIsRecordedInExpressionsThatDynamoDbAccepts() {
    List<String> types = IntStream.range(0, 1000).mapToObj(i -> "T" + i).toList();

    loop.run(session(types, "f00000001").backfills().completePass("test", types, Set.of()));

    assertThat(table.updates).allMatch(update -> update.updateExpression().length() <= 4096);
    assertThat(table.updates)
        .flatMap(update -> update.expressionAttributeNames().values())
        .containsAll(types.stream().map(type -> "_revision." + type).toList());
  }

  @Test
  void aSavedPlaceDoesNotCountForAnotherLayoutOfTheSameRevision() {
    TableScan.Segment segment = new TableScan.Segment(0, TableScan.SEGMENTS);
    loop.run(places("f00000001").save(segment, SavedPlaces.Place.END));

    assertThat(loop.run(places("f00000001").load(segment)).state())
        .isEqualTo(SavedPlaces.State.DONE);
    assertThat(loop.run(places("f00000002").load(segment)).state())
        .isEqualTo(SavedPlaces.State.RUNNING);
  }

  private static SavedPlaces places(String fingerprint) {
    return SavedPlaces.ofMigration(
        new Job(session(List.of("T"), fingerprint), "test", TableJobOptions.defaults()),
        "early",
        Set.of("T"),
        Map.of());
  }

  private static Session session(List<String> names, String fingerprint) {
    List<TypeLayout> types = new ArrayList<>();
    for (String name : names) {
      KeyTemplate key = KeyTemplate.parse('#', name + "#{id:long}");
      RowLayout main = RowLayout.of(name, RowLayout.Role.MAIN, Placement.inTable(key, key));
      types.add(
          TypeLayout.of(name, List.of("id"), List.of("id"), List.of(main))
              .withStamp(new Stamp(2, 1, List.of(fingerprint))));
    }
    Layout layout =
        new Layout(
            "table",
            IndexLayout.table("PK", "SK"),
            List.of(),
            "_type",
            null,
            false,
            types,
            List.of(),
            List.of(),
            List.of());
    return Session.of(new Schema(layout, List.of()), TableOptions.defaults());
  }

  private static final class OneRow implements DynamoDbClient {
    final List<UpdateItemRequest> updates = new ArrayList<>();
    private Map<String, AttributeValue> row = Map.of();

    @Override
    public UpdateItemResponse updateItem(UpdateItemRequest request) {
      updates.add(request);
      return UpdateItemResponse.builder().build();
    }

    @Override
    public PutItemResponse putItem(PutItemRequest request) {
      row = request.item();
      return PutItemResponse.builder().build();
    }

    @Override
    public GetItemResponse getItem(GetItemRequest request) {
      return GetItemResponse.builder().item(row).build();
    }

    @Override
    public String serviceName() {
      return SERVICE_NAME;
    }

    @Override
    public void close() {}
  }
}
