package dev.dynaloom.samples.feedback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.amazonaws.services.lambda.runtime.events.DynamodbEvent;
import com.amazonaws.services.lambda.runtime.serialization.events.LambdaEventSerializers;
import com.google.gson.JsonObject;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;

@EngineTest
class FeedbackTest {
  private static final Instant NOW = Instant.parse("2024-03-20T12:00:00Z");
  private static final Map<String, String> FORM =
      Map.of("staffId", "maria", "stars", "4", "name", "Pat", "email", "pat@example.com");

  private final List<Rating> announced = new ArrayList<>();
  private FeedbackTable db;
  private SubmitHandler submit;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    db = FeedbackTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    submit = new SubmitHandler(db, Clock.fixed(NOW, ZoneOffset.UTC));
  }

  @Test
  void storesARatingWithItsSender() {
    UUID id = UUID.fromString(submit.handle(FORM));

    assertThat(db.rating().byStaff("maria").list())
        .containsExactly(new Rating(id, "maria", NOW, 4, "", "Pat", "pat@example.com"));
  }

  @Test
  void refusesAFaultyForm(Sandbox sandbox) {
    assertThatThrownBy(() -> submit.handle(Map.of("staffId", "maria", "stars", "6")))
        .hasMessage("stars must be 1 to 5, not 6");
    assertThatThrownBy(() -> submit.handle(Map.of())).hasMessage("The form has no staffId");
    assertThat(sandbox.rows()).isEmpty();
  }

  @Test
  void announcesEachNewRatingAndNoOtherChange(Sandbox sandbox) {
    UUID first = UUID.fromString(submit.handle(FORM));
    db.rating().update(RatingKey.of(first), rating -> rating.comment("Edited"));
    UUID second = UUID.fromString(submit.handle(FORM));
    db.rating().delete(RatingKey.of(first));

    NotifyHandler.onNewRating(db, announced::add).poller(sandbox.streamsClient(), "notify").poll();

    assertThat(announced).extracting(Rating::id).containsExactly(first, second);
  }

  @Test
  void announcesARatingThatLambdaDelivers(Sandbox sandbox) {
    RatingKey key = RatingKey.of(UUID.fromString(submit.handle(FORM)));

    assertThat(
            new NotifyHandler(db, announced::add)
                .handle(insertOf(sandbox.rows().get(0)))
                .getBatchItemFailures())
        .isEmpty();
    assertThat(announced).containsExactly(db.rating().get(key).orElseThrow());
  }

  @Test
  void aClerksReadAsksForNoPersonalAttribute(Sandbox sandbox) {
    UUID id = UUID.fromString(submit.handle(FORM));

    assertThat(db.rating().unrestricted().byStaff("maria").list())
        .containsExactly(new RatingUnrestricted(id, "maria", NOW, 4, ""));
    QueryRequest sent = sandbox.requests(QueryRequest.class).get(0);
    assertThat(sandbox.rawClient().query(sent).items().get(0))
        .containsKey("stars")
        .doesNotContainKeys("senderName", "senderEmail");
  }

  private static DynamodbEvent insertOf(Map<String, AttributeValue> row) {
    JsonObject image = new JsonObject();
    row.forEach(
        (name, value) -> {
          JsonObject typed = new JsonObject();
          typed.addProperty(value.type().name(), Objects.requireNonNullElse(value.s(), value.n()));
          image.add(name, typed);
        });
    String json =
        """
        {"Records": [{"eventName": "INSERT",
          "eventSourceARN": "arn:aws:dynamodb:us-east-1:123456789012:table/feedback/stream/2024-03-20T00:00:00.000",
          "dynamodb": {"ApproximateCreationDateTime": 1710936000, "SequenceNumber": "100",
            "StreamViewType": "NEW_AND_OLD_IMAGES", "Keys": {"PK": %s, "SK": %s}, "NewImage": %s}}]}
        """
            .formatted(image.get("PK"), image.get("SK"), image);
    return LambdaEventSerializers.serializerFor(
            DynamodbEvent.class, FeedbackTest.class.getClassLoader())
        .fromJson(json);
  }
}
