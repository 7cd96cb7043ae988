package dev.dynaloom.acceptance.fastreads;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A server on the loopback address that answers with any bytes, also such as break HTTP's rules.
 */
final class ScriptedServer implements AutoCloseable {
  private final ServerSocket socket = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private volatile Play play = new Play(List.of(), new AtomicInteger());

  /** What is written before the connection is closed. */
  interface Answer {
    void write(OutputStream out) throws IOException, InterruptedException;
  }

  private record Play(List<Answer> answers, AtomicInteger requests) {
    Answer next() {
      return answers.get(Math.min(requests.getAndIncrement(), answers.size() - 1));
    }
  }

  ScriptedServer() throws IOException {
    threads.execute(this::accept);
  }

  static Answer answer(int status, byte[] body, String... headers) {
    String head =
        "HTTP/1.1 "
            + status
            + " X\r\nConnection: close\r\n"
            + String.join("\r\n", headers)
            + "\r\n\r\n";
    return out -> {
      out.write(head.getBytes(StandardCharsets.US_ASCII));
      out.write(body);
    };
  }

  URI endpoint() {
    return URI.create("http://127.0.0.1:" + socket.getLocalPort());
  }

  /** Gives these answers from now on, and the last again and again. Returns a count of requests. */
  AtomicInteger play(List<Answer> answers) {
    play = new Play(answers, new AtomicInteger());
    return play.requests();
  }

  @Override
  public void close() throws IOException {
    socket.close();
    threads.shutdownNow();
  }

  private void accept() {
    try {
      while (true) {
        Socket connection = socket.accept();
        Play current = play;
        threads.execute(() -> serve(connection, current));
      }
    } catch (IOException closed) {
      // The test is over.
    }
  }

  private static void serve(Socket connection, Play play) {
    try (connection) {
      BufferedReader request =
          new BufferedReader(
              new InputStreamReader(connection.getInputStream(), StandardCharsets.ISO_8859_1));
      long length = 0;
      for (String line = request.readLine();
          line != null && !line.isEmpty();
          line = request.readLine()) {
        if (line.toLowerCase(Locale.ROOT).startsWith("content-length:")) {
          length = Long.parseLong(line.substring(line.indexOf(':') + 1).strip());
        }
      }
      if (length > 0 && request.skip(length) == length) {
        play.next().write(connection.getOutputStream());
      }
    } catch (IOException | InterruptedException gone) {
      // The client has given up, or the test is over.
    }
  }
}
