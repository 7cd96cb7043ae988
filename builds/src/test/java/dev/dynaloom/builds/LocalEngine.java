package dev.dynaloom.builds;

import dev.dynaloom.testkit.TestTable;
import java.util.Map;

/** Keeps a command line that a build starts to the local engine. */
final class LocalEngine {
  static final Map<String, String> ENVIRONMENT =
      Map.of(
          "AWS_ACCESS_KEY_ID",
          "test",
          "AWS_SECRET_ACCESS_KEY",
          "test",
          "AWS_EC2_METADATA_DISABLED",
          "true");

  private LocalEngine() {}

  static String options(TestTable table) {
    return "--endpoint " + table.endpoint() + " --region us-east-1 --table " + table.name();
  }
}
