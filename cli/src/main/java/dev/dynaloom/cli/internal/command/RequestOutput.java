package dev.dynaloom.cli.internal.command;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.dynaloom.cli.internal.json.WireJson;
import dev.dynaloom.cli.internal.shell.ExitStatus;
import java.util.ArrayList;
import java.util.List;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;

/** Prints what a read would send. */
final class RequestOutput {
  private RequestOutput() {}

  static ExitStatus print(
      ChosenTable table,
      String summary,
      String operation,
      List<? extends DynamoDbRequest> requests) {
    JsonArray bodies = new JsonArray();
    requests.forEach(request -> bodies.add(WireJson.of(request)));
    JsonObject json = table.json();
    json.addProperty("summary", summary);
    json.addProperty("operation", operation);
    json.add("requests", bodies);
    List<String> lines = new ArrayList<>(List.of(summary));
    bodies.forEach(body -> lines.add(body.toString()));
    table.invocation().print(json, lines);
    return ExitStatus.CLEAN;
  }
}
