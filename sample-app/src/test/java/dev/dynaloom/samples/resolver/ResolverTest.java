package dev.dynaloom.samples.resolver;

import static dev.dynaloom.samples.resolver.Assignment.Status.CANCELLED;
import static dev.dynaloom.samples.resolver.Assignment.Status.IN_PROGRESS;
import static dev.dynaloom.samples.resolver.Assignment.Status.PENDING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.samples.demo.Stage;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;

class ResolverTest {
  @AutoClose private final Stage stage = new Stage();
  private final ResolverExample example = new ResolverExample(stage);
  private final ResolverTable db = example.db;
  private final Desk desk = example.desk;

  @Test
  void assignsItemsToGroups() {
    assertOneTransaction(() -> desk.assign(List.of("mail", "vpn"), List.of("sec")));

    assertThat(db.assignment().from(GroupKey.of("sec")).list())
        .extracting(Assignment::itemId)
        .containsExactly("mail", "vpn");
  }

  @Test
  void assignsNothingIfOneGroupIsUnknown() {
    assertNothingChanges(
        () -> desk.assign(List.of("mail", "vpn"), List.of("sec", "hr")),
        NotFoundException.class,
        "hr");
  }

  @Test
  void enrolsAContactInGroups() {
    assertOneTransaction(() -> desk.enrol("bob", List.of("ops", "sec")));

    assertThat(db.membership().to(ContactKey.of("bob")).list())
        .extracting(Membership::groupId, Membership::email)
        .containsExactly(
            tuple("net", "bob@example.com"),
            tuple("ops", "bob@example.com"),
            tuple("sec", "bob@example.com"));
  }

  @Test
  void enrolsNowhereIfOneMembershipExists() {
    assertNothingChanges(
        () -> desk.enrol("bob", List.of("sec", "net")), AlreadyExistsException.class, "Membership");
  }

  @Test
  void cancelsAnItemInAllItsGroups() {
    assertOneTransaction(() -> desk.cancel("dns"));

    assertThat(statuses("dns")).containsExactly(CANCELLED, CANCELLED);
    assertThat(statuses("vpn")).containsExactly(PENDING, PENDING);
  }

  @Test
  void cancelsNowhereIfTheItemIsInProgressInOneGroup() {
    db.assignment().update(AssignmentKey.of("ops", "dns"), a -> a.status(IN_PROGRESS));

    assertNothingChanges(() -> desk.cancel("dns"), ConditionFailedException.class, "ops");
  }

  @Test
  void cancelsNowhereIfTheIndexLags() {
    DynamoDbClient lagging =
        stage
            .sandbox()
            .client(
                (request, engine) -> {
                  DynamoDbResponse response = engine.apply(request);
                  return response instanceof QueryResponse page
                      ? page.toBuilder().items(page.items().subList(0, 1)).count(1).build()
                      : response;
                });
    Desk misled = new Desk(ResolverTable.on(lagging, stage.tableName()));

    assertNothingChanges(() -> misled.cancel("dns"), ConditionFailedException.class, "ConfigItem");
  }

  @Test
  void changesAnEmailInEveryGroupsCopy() {
    assertOneTransaction(() -> desk.changeEmail("ada", "lovelace@example.com"));

    assertThat(db.membership().to(ContactKey.of("ada")).list())
        .extracting(Membership::email)
        .containsExactly("lovelace@example.com", "lovelace@example.com");
    assertThat(db.membership().get(MembershipKey.of("net", "bob")))
        .map(Membership::email)
        .contains("bob@example.com");
  }

  private List<Assignment.Status> statuses(String itemId) {
    return db.assignment().to(ConfigItemKey.of(itemId)).stream().map(Assignment::status).toList();
  }

  private void assertOneTransaction(Runnable write) {
    assertThat(stage.sandbox().operationsOf(write))
        .filteredOn(name -> !name.contains("Get") && !name.equals("Query"))
        .containsExactly("TransactWriteItems");
    assertThat(db.audit().findings()).isEmpty();
  }

  private void assertNothingChanges(Runnable write, Class<?> failure, String culprit) {
    List<Map<String, AttributeValue>> before = stage.sandbox().rows();

    assertThatThrownBy(write::run).isInstanceOf(failure).hasMessageContaining(culprit);
    assertThat(stage.sandbox().rows()).containsExactlyInAnyOrderElementsOf(before);
  }
}
