package dev.dynaloom.tracker;

import dev.dynaloom.testkit.TestTable;
import dev.dynaloom.tracker.model.TrackerTable;
import java.net.URI;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.List;
import org.springframework.boot.SpringApplication;

/** Runs the tracker on the testkit's engine, with an empty table that ends with this JVM. */
public final class LocalTracker {
  static final String OPERATOR_KEY = "local-operator";

  private static final String CURSOR_KEY =
      Base64.getEncoder().encodeToString(new SecureRandom().generateSeed(32));

  private LocalTracker() {}

  /** Takes the port. */
  public static void main(String[] args) {
    if (args.length != 1 || !args[0].matches("\\d{1,5}")) {
      throw new IllegalArgumentException("Give a port, as in -Dserve=8080");
    }
    URI address = start(newTable(), Integer.parseInt(args[0]));
    System.out.println("The tracker is at " + address + ". The operator's key is " + OPERATOR_KEY);
  }

  static TestTable newTable() {
    TestTable table = TestTable.open();
    TrackerTable.on(table.client(), table.name()).createTable();
    return table;
  }

  /** Starts the service in this JVM, on a free port if the port is 0. */
  static URI start(TestTable table, int port) {
    var context =
        SpringApplication.run(
            TrackerApplication.class, arguments(table, port).toArray(String[]::new));
    return URI.create(
        "http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port"));
  }

  static List<String> arguments(TestTable table, int port) {
    return List.of(
        // The operator's key is no secret here, so no other machine may connect.
        "--server.address=127.0.0.1",
        "--server.port=" + port,
        "--logging.level.root=warn",
        "--logging.level.org.springframework.web.servlet.PageNotFound=error",
        "--tracker.local-engine=" + table.endpoint(),
        "--tracker.table=" + table.name(),
        "--tracker.operator-key=" + OPERATOR_KEY,
        "--tracker.cursor-key=" + CURSOR_KEY);
  }
}
