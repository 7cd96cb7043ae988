package dev.dynaloom.acceptance.beans;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.AuditReport;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.runtime.VersionConflictException;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;

/** The manual's steps: the Enhanced Client made the table, and both libraries go on using it. */
@DynamoDbTest
class MovingOverTest {
  private static final SubscriberKey ADA = SubscriberKey.of("ada");
  private static final Instant JOINED = Instant.parse("2024-03-01T10:00:00.250Z");

  private DynamoDbTable<Subscriber> enhanced;
  private MembersTable db;

  @BeforeEach
  void open(TestTable table) {
    enhanced =
        DynamoDbEnhancedClient.builder()
            .dynamoDbClient(table.client())
            .build()
            .table(table.name(), TableSchema.fromBean(Subscriber.class));
    enhanced.createTable();
    enhanced.putItem(subscriber("ada"));
    db = MembersTable.on(table.client(), table.name());
  }

  private static Subscriber subscriber(String id) {
    Subscriber subscriber = new Subscriber();
    subscriber.setId(id);
    subscriber.setEmail("ada@example.com");
    subscriber.setJoined(JOINED);
    subscriber.setAddress(new Address());
    subscriber.getAddress().setCity("York");
    subscriber.setSessionToken("secret");
    return subscriber;
  }

  private Subscriber theirs(String id) {
    return enhanced.getItem(request -> request.key(key -> key.partitionValue(id)));
  }

  @Test
  void theModelAgreesWithTheTableAndItsRows() {
    List<TableDifference> differences = db.verify();
    AuditReport report = db.audit();

    assertThat(differences).isEmpty();
    assertThat(report.isClean()).as("%s", report).isTrue();
  }

  @Test
  void readsGiveWhatTheEnhancedClientGives() {
    Subscriber ada = db.subscriber().get(SubscriberKey.of("ada")).orElseThrow();
    List<Subscriber> inYork = db.subscriber().inCity("York").list();

    assertThat(ada).usingRecursiveComparison().isEqualTo(theirs("ada"));
    assertThat(ada.getEmail()).isEqualTo("ada@example.com");
    assertThat(inYork).usingRecursiveFieldByFieldElementComparator().containsExactly(ada);
  }

  @Test
  void bothWriteTheSameRow(TestTable table) {
    db.subscriber().put(subscriber("bob"));

    assertThat(row(table, "bob"))
        .isEqualTo(row(table, "ada"))
        .containsOnlyKeys("email_address", "joined", "city", "version");
  }

  private static Map<String, AttributeValue> row(TestTable table, String id) {
    Map<String, AttributeValue> key = Map.of("id", AttributeValue.fromS(id));
    Map<String, AttributeValue> row =
        new HashMap<>(
            table.client().getItem(request -> request.tableName(table.name()).key(key)).item());
    row.keySet().removeAll(Set.of("id", "_rev", "_layout"));
    return row;
  }

  @Test
  void eachNoticesTheOthersVersion() {
    Subscriber stale = theirs("ada");

    db.subscriber().update(ADA, ada -> ada.city("Leeds"), ada -> ada.city().eq("York"));

    assertThatThrownBy(() -> enhanced.putItem(stale))
        .isInstanceOf(ConditionalCheckFailedException.class);
    Subscriber ours = db.subscriber().get(ADA).orElseThrow();
    assertThat(ours.getAddress().getCity()).isEqualTo("Leeds");

    // Unlike putItem, this leaves Dynaloom's own attributes as they were.
    enhanced.updateItem(theirs("ada"));

    assertThatThrownBy(() -> db.subscriber().put(ours))
        .isInstanceOf(VersionConflictException.class);
    assertThatThrownBy(() -> db.subscriber().put(subscriber("ada")))
        .isInstanceOf(VersionConflictException.class);
    assertThat(db.subscriber().put(theirs("ada")).getVersion()).isEqualTo(4);
  }

  @Test
  void aFlattenedValueWithoutAttributesIsNull() {
    Subscriber moved = db.subscriber().update(ADA, ada -> ada.removeCity());

    assertThat(moved.getAddress()).isNull();
    assertThat(theirs("ada").getAddress()).isNull();
    assertThat(db.subscriber().put(moved).getAddress()).isNull();
  }
}
