package dev.dynaloom.tracker;

import java.net.URI;

/** A release's running process. */
record Server(ChildJvm process) implements AutoCloseable {
  /** Waits until it serves. */
  URI address() throws InterruptedException {
    return URI.create("http://127.0.0.1:" + process.awaitOutput("Tomcat started on port (\\d+)"));
  }

  @Override
  public void close() {
    process.close();
  }
}
