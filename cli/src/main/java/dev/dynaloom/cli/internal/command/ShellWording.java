package dev.dynaloom.cli.internal.command;

import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.tools.internal.build.BuildFailure;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.SdkException;

/**
 * Words the runtime's messages, and failures of any kind, for someone who has a shell and no Java
 * at hand.
 */
final class ShellWording {
  private static final List<Map.Entry<String, String>> COMMANDS =
      List.of(
          Map.entry(
              "Call migrate().run(options.withOldWritersStopped())",
              "Run 'migrate --old-writers-stopped'"),
          Map.entry(
              "migrate().run(options.withOldWritersStopped())", "'migrate --old-writers-stopped'"),
          Map.entry("migrate().run(...)", "'migrate'"),
          Map.entry("Call changeConsumer().rebuildAggregates()", "Run 'rebuild-aggregates'"),
          Map.entry("call changeConsumer().rebuildAggregates()", "run 'rebuild-aggregates'"),
          Map.entry("createTable()", "'create-table'"),
          Map.entry("use descending()", "use --descending"),
          Map.entry("repair()", "'repair'"),
          Map.entry("audit()", "'audit'"),
          Map.entry("withExisting(...)", "--existing"));

  private ShellWording() {}

  static String of(String message) {
    String worded = message;
    for (Map.Entry<String, String> call : COMMANDS) {
      worded = worded.replace(call.getKey(), call.getValue());
    }
    return worded;
  }

  static String of(Throwable failure) {
    if (failure instanceof AwsServiceException refusal
        && refusal.awsErrorDetails() != null
        && refusal.awsErrorDetails().errorMessage() != null) {
      return "DynamoDB answered "
          + refusal.awsErrorDetails().errorCode()
          + ": "
          + refusal.awsErrorDetails().errorMessage();
    }
    if (failure instanceof OutOfMemoryError) {
      return "Java has run out of memory. Give it more with -Xmx.";
    }
    if (failure instanceof LinkageError) {
      return "A class is missing or of another version: "
          + failure
          + (failure.toString().matches("(?s).*com.google.gson.*")
              ? ". The command line needs Gson 2.11 or later."
              : ". Give dynaloom-cli the version of dynaloom-runtime, and put all that both need on the class path.");
    }
    boolean isWorded =
        failure instanceof CommandFailure
            || failure instanceof BuildFailure
            || failure instanceof DynaloomException
            || failure instanceof SdkException
            || failure instanceof IllegalArgumentException;
    return isWorded && failure.getMessage() != null
        ? of(failure.getMessage())
        : failure + ". --verbose shows where it came from.";
  }
}
