package dev.dynaloom.acceptance.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.dynaloom.acceptance.report.Reported.Note;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.RequestEvent;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;

/** The report's figures are those of the requests that generated code sends. */
@EngineTest
class EstimatesTest {
  static List<String> writes() {
    return Calls.ALL.keySet().stream()
        .filter(
            name ->
                name.matches(
                    "(?!Visit).*\\.(create|put|update|delete|link|unlink|upsert|putIf|getAndDelete)"))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("writes")
  void aWriteSendsTheRequestsAndTouchesTheRowsThatAreListed(String write, Sandbox sandbox) {
    Outputs.storeSamples(sandbox);
    JsonObject estimate = Outputs.estimate(write);

    Traffic sent = send(write, sandbox);

    assertThat(sandbox.operations())
        .hasSize(estimate.get("requests").getAsInt())
        .endsWith(estimate.get("operation").getAsString());
    assertThat(Traffic.estimated(estimate, false)).isEqualTo(sent);
  }

  /** The branch's own entry is written twice, which a comparison of the index sees as once. */
  @Test
  void anUpdateInStepsIsPricedWithItsRehearsalAndItsFixes(Sandbox sandbox) {
    Outputs.storeSamples(sandbox);
    JsonObject estimate = Outputs.estimate("Branch.updateInSteps");

    Traffic sent = send("Branch.updateInSteps", sandbox);

    assertThat(sandbox.operations()).hasSize(estimate.get("requests").getAsInt());
    assertThat(Traffic.estimated(estimate, false))
        .isEqualTo(new Traffic(sent.reads(), sent.writes(), sent.entries() + 1));
  }

  @Test
  void anEventualCopyIsPricedWithTheConsumersWork(Sandbox sandbox) {
    assertThat(
            consumersWorkAfter(
                sandbox, db -> db.branch().update(BranchKey.of(1), b -> b.city("Bath"))))
        .isEqualTo(Traffic.estimated(Outputs.estimate("Branch.update"), true));
  }

  @Test
  void anAggregateIsPricedWithItsGroupsIndexEntries(Sandbox sandbox) {
    assertThat(
            consumersWorkAfter(
                sandbox, db -> db.visit().create(new Reported.Visit(3, "Hall", 1, Outputs.LATE))))
        .isEqualTo(Traffic.estimated(Outputs.estimate("Visit.create"), true))
        .isEqualTo(new Traffic(2, 2, 1));
  }

  private static Traffic consumersWorkAfter(Sandbox sandbox, Consumer<ReportedTable> write) {
    ReportedTable db = Outputs.storeSamples(sandbox);
    ChangePoller poller =
        ReportedTable.on(sandbox.client(), sandbox.name())
            .changeConsumer()
            .poller(sandbox.streamsClient(), "test");
    poller.poll();
    write.accept(db);
    return Traffic.of(
        sandbox,
        poller::poll,
        request -> !request.toString().matches(".*(_checkpoint|DescribeTable).*"));
  }

  private static Traffic send(String write, Sandbox sandbox) {
    ReportedTable db = ReportedTable.on(sandbox.client(), sandbox.name());
    return Traffic.of(sandbox, () -> Calls.ALL.get(write).get(0).accept(db), request -> true);
  }

  @Test
  @EnabledIfSystemProperty(named = "dynaloom.outsideTools", matches = "true")
  void singleRowOperationsCostWhatDynaliteCharges() {
    try (Sandbox sandbox = Sandbox.open(Engine.DYNALITE)) {
      List<RequestEvent> events = new ArrayList<>();
      ReportedTable db =
          ReportedTable.on(
              sandbox.client(),
              TableOptions.defaults().withTableName(sandbox.name()).withListener(events::add));
      createBareTable(sandbox);
      String text = "a".repeat(4500);
      NoteKey key = NoteKey.of(1, 1);
      db.note().create(new Note(1, 2, text));
      db.note().create(new Note(1, 3, text));
      Map<String, Runnable> calls = new LinkedHashMap<>();
      calls.put("Note.create", () -> db.note().create(new Note(1, 1, text)));
      calls.put("Note.get", () -> db.note().get(key));
      calls.put("Note.ofChapter", () -> db.note().ofChapter(1).list());
      calls.put("Note.put", () -> db.note().put(new Note(1, 1, text.replace('a', 'b'))));
      calls.put("Note.update", () -> db.note().update(key, note -> note.text(text)));
      calls.put("Note.delete", () -> db.note().delete(key));

      calls.forEach(
          (name, call) -> {
            events.clear();
            call.run();
            JsonObject estimate = Outputs.estimate(name);
            assertThat(events.stream().mapToDouble(RequestEvent::capacityUnits).sum())
                .as(name)
                .isPositive()
                .isEqualTo(
                    estimate.get("readUnits").getAsDouble()
                        + estimate.get("writeUnits").getAsDouble());
          });
    }
  }

  /** dynalite has neither streams nor TTL, and notes are in no index. */
  private static void createBareTable(Sandbox sandbox) {
    sandbox
        .rawClient()
        .createTable(
            table ->
                table
                    .tableName(sandbox.name())
                    .billingMode("PAY_PER_REQUEST")
                    .attributeDefinitions(
                        List.of(
                            AttributeDefinition.builder()
                                .attributeName("PK")
                                .attributeType("S")
                                .build(),
                            AttributeDefinition.builder()
                                .attributeName("SK")
                                .attributeType("S")
                                .build()))
                    .keySchema(
                        List.of(
                            KeySchemaElement.builder().attributeName("PK").keyType("HASH").build(),
                            KeySchemaElement.builder()
                                .attributeName("SK")
                                .keyType("RANGE")
                                .build())));
    sandbox.awaitActive();
  }
}
