package dev.dynaloom.acceptance.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@EngineTest
class SampleRowsTest {
  /** Their values differ with each write. */
  private static final String UNPREDICTABLE = "_rev|_copy.*|_at";

  @Test
  void theReportsRowsAreThoseThatTheCodeStores(Sandbox sandbox) {
    Outputs.storeSamples(sandbox).changeConsumer().rebuildAggregates();

    List<JsonObject> stored =
        sandbox.rows().stream()
            .filter(row -> !row.get("PK").s().startsWith("_counted#"))
            .map(row -> comparable(new Gson().toJsonTree(typed(row))))
            .toList();
    List<JsonObject> reported =
        Outputs.json("report.json").getAsJsonArray("rows").asList().stream()
            .map(SampleRowsTest::comparable)
            .toList();

    assertThat(reported).hasSizeGreaterThan(20).containsExactlyInAnyOrderElementsOf(stored);
  }

  private static JsonObject comparable(JsonElement item) {
    JsonObject row = item.getAsJsonObject();
    for (Map.Entry<String, JsonElement> attribute : row.entrySet()) {
      if (attribute.getKey().matches(UNPREDICTABLE)) {
        attribute.setValue(new JsonPrimitive("any"));
      } else if (attribute.getKey().startsWith("_in.")) {
        comparable(attribute.getValue().getAsJsonObject().get("M"));
      }
    }
    return row;
  }

  private static Map<String, Object> typed(Map<String, AttributeValue> item) {
    Map<String, Object> typed = new TreeMap<>();
    item.forEach((name, value) -> typed.put(name, typed(value)));
    return typed;
  }

  private static Object typed(AttributeValue value) {
    return switch (value.type()) {
      case S -> Map.of("S", value.s());
      case N -> Map.of("N", value.n());
      case BOOL -> Map.of("BOOL", value.bool());
      case SS -> Map.of("SS", value.ss());
      case L -> Map.of("L", value.l().stream().map(SampleRowsTest::typed).toList());
      case M -> Map.of("M", typed(value.m()));
      default -> throw new AssertionError("No sample has " + value);
    };
  }
}
