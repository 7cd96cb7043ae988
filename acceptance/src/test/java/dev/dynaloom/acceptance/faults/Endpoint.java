package dev.dynaloom.acceptance.faults;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** A port on the loopback interface that never gives a good answer. */
final class Endpoint {
  final AtomicInteger requests = new AtomicInteger();
  private final List<AutoCloseable> opened = new ArrayList<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();

  URI throttling() throws IOException {
    byte[] body =
        "{\"__type\":\"ThrottlingException\",\"message\":\"Slow down\"}"
            .getBytes(StandardCharsets.UTF_8);
    return serve(
        exchange -> {
          exchange.getResponseHeaders().add("Connection", "close");
          exchange.sendResponseHeaders(400, body.length);
          exchange.getResponseBody().write(body);
          exchange.close();
        });
  }

  /** Takes each request, and never answers. */
  URI silent() throws IOException {
    return serve(exchange -> {});
  }

  /** Takes each request, and closes the connection. */
  URI dropping() throws IOException {
    return serve(HttpExchange::close);
  }

  /** The port is held, so that nobody else listens on it. */
  URI refusing() throws IOException {
    Socket held = new Socket();
    opened.add(held);
    held.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    return URI.create("http://127.0.0.1:" + held.getLocalPort());
  }

  /** Answers each TLS greeting with the alert "handshake failure". */
  URI refusingHandshakes() throws IOException {
    ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    opened.add(server);
    threads.execute(
        () -> {
          while (!server.isClosed()) {
            try (Socket socket = server.accept()) {
              socket.getOutputStream().write(new byte[] {21, 3, 3, 0, 2, 2, 40});
              socket.shutdownOutput();
              socket.getInputStream().readAllBytes();
            } catch (IOException e) {
              // The client hung up, or the test is over.
            }
          }
        });
    return URI.create("https://127.0.0.1:" + server.getLocalPort());
  }

  private URI serve(HttpHandler handler) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          exchange.getRequestBody().readAllBytes();
          requests.incrementAndGet();
          handler.handle(exchange);
        });
    server.setExecutor(threads);
    server.start();
    opened.add(() -> server.stop(0));
    return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
  }

  void close() throws Exception {
    for (AutoCloseable each : opened) {
      each.close();
    }
    threads.shutdownNow();
  }
}
