package dev.dynaloom.cli.internal.command;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.dynaloom.processor.internal.diagnostic.Remedies;
import dev.dynaloom.tools.internal.workflow.Host;
import java.util.List;

/** What a workflow of the tools says: printed as it comes, or gathered for JSON. */
final class HostOutput {
  private final Invocation invocation;
  private final JsonArray messages = new JsonArray();
  private final JsonArray warnings = new JsonArray();

  HostOutput(Invocation invocation) {
    this.invocation = invocation;
  }

  Host host() {
    return new Host(
        this::info, this::warn, Remedies.COMPILER_OPTIONS, "name its folder with --sources");
  }

  void end(JsonObject result) {
    result.add("messages", messages);
    result.add("warnings", warnings);
    invocation.print(result, List.of());
  }

  private void info(String message) {
    messages.add(message);
    if (!invocation.options().json) {
      message.lines().forEach(invocation.terminal()::print);
    }
  }

  private void warn(String message) {
    warnings.add(message);
    invocation.terminal().warn(message);
  }
}
