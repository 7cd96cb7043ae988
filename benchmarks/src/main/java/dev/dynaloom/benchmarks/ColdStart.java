package dev.dynaloom.benchmarks;

import com.sun.net.httpserver.HttpServer;
import dev.dynaloom.benchmarks.FirstGet.Way;
import dev.dynaloom.benchmarks.model.Orders;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;

/**
 * Wall time from the launch of a JVM to its first finished get, which this JVM answers over
 * loopback.
 */
final class ColdStart {
  private static final int ROUNDS = Integer.getInteger("rounds", 15);

  /** What a function would ship. Our test support would add an interceptor to every client. */
  private static final Pattern SHIPPED =
      Pattern.compile(
          ".*/(awssdk|eventstream|reactive-streams|slf4j-api|(dynaloom-)?(core|runtime|benchmarks))/.*");

  private final String classPath;
  private final int port;

  /** One way to start, and what its runs took. */
  private record Start(Way way, String option, Samples sinceLaunch, Samples get) {
    Start(Way way, String option) {
      this(way, option, new Samples(), new Samples());
    }
  }

  private ColdStart(String classPath, int port) {
    this.classPath = classPath;
    this.port = port;
  }

  static void run(Path scratch) throws IOException, InterruptedException {
    byte[] body = HttpStub.item(Orders.toItem(Orders.sample(0)));
    HttpServer server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            exchange.getRequestBody().readAllBytes();
            // Else the body would wait for the acknowledgement of the headers.
            exchange.getResponseHeaders().add("Connection", "close");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
          }
        });
    server.start();
    try {
      new ColdStart(jars(scratch), server.getAddress().getPort())
          .compare(scratch.resolve("classes.jsa"));
    } finally {
      server.stop(0);
    }
  }

  private void compare(Path archive) throws IOException, InterruptedException {
    launch(new Start(Way.WARMED, "-XX:ArchiveClassesAtExit=" + archive));
    if (!Files.exists(archive)) {
      throw new IllegalStateException("This JVM made no class archive");
    }
    Start bare = new Start(Way.BARE, "-Xshare:auto");
    Start ours = new Start(Way.OURS, "-Xshare:auto");
    Start warmed = new Start(Way.WARMED, "-Xshare:auto");
    Start archived = new Start(Way.OURS, "-XX:SharedArchiveFile=" + archive);
    for (int round = 0; round < ROUNDS; round++) {
      for (Start start : List.of(bare, ours, warmed, archived)) {
        launch(start);
      }
    }
    Scoreboard.ratios("A fresh JVM");
    Scoreboard.atMost(
        "Launch to the first finished `get`: ours over the bare SDK",
        ours.sinceLaunch().over(bare.sinceLaunch()),
        1.1,
        Scoreboard.durations(ours.sinceLaunch(), bare.sinceLaunch()));
    Scoreboard.aside(
        "The same: without AppCDS over with it", ours.sinceLaunch(), archived.sinceLaunch());
    Scoreboard.aside(
        "The same: with `warmUp()` over without it", warmed.sinceLaunch(), ours.sinceLaunch());
    Scoreboard.aside(
        "The first `get` alone: without `warmUp()` over with it", ours.get(), warmed.get());
  }

  private void launch(Start start) throws IOException, InterruptedException {
    long launched = System.currentTimeMillis();
    List<String> printed =
        Jvm.runOn(
                classPath,
                List.of(start.option()),
                FirstGet.class.getName(),
                start.way().name(),
                Integer.toString(port))
            .lines()
            .filter(line -> line.matches("\\d+"))
            .toList();
    start.sinceLaunch().add((Long.parseLong(printed.get(0)) - launched) * 1e6);
    start.get().add(Double.parseDouble(printed.get(1)));
  }

  /** AppCDS takes classes only from jars. */
  private static String jars(Path scratch) {
    List<String> jars = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (SHIPPED.matcher(entry.replace(File.separatorChar, '/')).matches()) {
        jars.add(
            Files.isDirectory(Path.of(entry))
                ? pack(entry, scratch.resolve(jars.size() + ".jar"))
                : entry);
      }
    }
    return String.join(File.pathSeparator, jars);
  }

  private static String pack(String folder, Path jar) {
    if (ToolProvider.findFirst("jar")
            .orElseThrow()
            .run(System.out, System.err, "cf", jar.toString(), "-C", folder, ".")
        != 0) {
      throw new IllegalStateException("Cannot pack " + folder);
    }
    return jar.toString();
  }
}
