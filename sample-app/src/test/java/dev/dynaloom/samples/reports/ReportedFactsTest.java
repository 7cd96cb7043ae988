package dev.dynaloom.samples.reports;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import dev.dynaloom.runtime.AuditReport;
import dev.dynaloom.runtime.DynaloomTable;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Each example's report agrees with its generated code. */
@EngineTest
class ReportedFactsTest {
  private static final String EXAMPLES = "dev.dynaloom.samples.reports.Example#all";

  @ParameterizedTest
  @MethodSource(EXAMPLES)
  void theSampleRowsPassAnAudit(Example example, Sandbox sandbox) throws Exception {
    DynaloomTable<?> db = example.open(sandbox);
    db.createTable();
    JsonArray rows = example.report().getAsJsonArray("rows");
    rows.forEach(
        row -> sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(item(row))));

    AuditReport audit = db.audit();

    assertThat(rows).isNotEmpty();
    assertThat(sandbox.rows()).hasSameSizeAs(rows);
    assertThat(audit.findings()).isEmpty();
  }

  @ParameterizedTest
  @MethodSource(EXAMPLES)
  void eachJavaCallExists(Example example) throws Exception {
    for (String list : List.of("patterns", "writes")) {
      for (JsonElement entry : example.report().getAsJsonArray(list)) {
        String call = entry.getAsJsonObject().get("call").getAsString();
        Class<?> receiver = example.tableClass();
        Matcher step = Pattern.compile("\\.(\\w+)\\(([^)]*)\\)").matcher(call);
        while (step.find()) {
          int arguments = step.group(2).isEmpty() ? 0 : step.group(2).split(",", -1).length;
          receiver =
              Arrays.stream(receiver.getMethods())
                  .filter(method -> method.getName().equals(step.group(1)))
                  .filter(method -> method.getParameterCount() == arguments && !method.isBridge())
                  .map(Method::getReturnType)
                  .findFirst()
                  .orElseThrow(() -> new AssertionError(call + " has no " + step.group()));
        }
      }
    }
  }

  private static Map<String, AttributeValue> item(JsonElement json) {
    Map<String, AttributeValue> item = new HashMap<>();
    json.getAsJsonObject().asMap().forEach((name, value) -> item.put(name, value(value)));
    return item;
  }

  private static AttributeValue value(JsonElement typed) {
    Map.Entry<String, JsonElement> only = typed.getAsJsonObject().entrySet().iterator().next();
    JsonElement json = only.getValue();
    return switch (only.getKey()) {
      case "S" -> AttributeValue.fromS(json.getAsString());
      case "N" -> AttributeValue.fromN(json.getAsString());
      case "BOOL" -> AttributeValue.fromBool(json.getAsBoolean());
      case "SS" -> AttributeValue.fromSs(List.of(new Gson().fromJson(json, String[].class)));
      case "L" ->
          AttributeValue.fromL(
              json.getAsJsonArray().asList().stream().map(ReportedFactsTest::value).toList());
      case "M" -> AttributeValue.fromM(item(json));
      default -> throw new AssertionError("No example has " + typed);
    };
  }
}
