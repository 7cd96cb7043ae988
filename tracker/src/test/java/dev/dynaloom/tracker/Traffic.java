package dev.dynaloom.tracker;

import java.net.URI;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A member who never stops working. Each round writes through one server and checks everything
 * through the next. The first failure ends the rounds, and the next call here throws it.
 */
final class Traffic implements AutoCloseable {
  // All work runs on this one thread, so the fields need no lock.
  private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
  private final Ledger ledger = new Ledger();
  private final Client member;
  private final Future<?> rounds;
  private List<Client> servers;
  private int turn;

  Traffic(Client member) {
    this.member = member;
    servers = List.of(member);
    for (int i = 0; i <= Ledger.BUSY_ISSUES; i++) {
      ledger.createIssue(member);
    }
    // The pause only leaves processor time for the builds and the command line.
    rounds = thread.scheduleWithFixedDelay(this::round, 0, 200, TimeUnit.MILLISECONDS);
  }

  /** Once this returns, no request is under way at any other server. */
  void routeTo(URI... addresses) throws InterruptedException, ExecutionException {
    betweenRounds(() -> servers = Stream.of(addresses).map(member::at).toList());
    exerciseEveryServer();
  }

  /** Has each server create an issue and write a round, however fast the test goes. */
  void exerciseEveryServer() throws InterruptedException, ExecutionException {
    betweenRounds(
        () -> {
          for (Client server : servers) {
            ledger.createIssue(server);
            round();
          }
        });
  }

  private void round() {
    Client writer = servers.get(turn++ % servers.size());
    ledger.editIssue(writer);
    ledger.comment(writer);
    ledger.check(servers.get(turn % servers.size()));
  }

  private void betweenRounds(Runnable work) throws InterruptedException, ExecutionException {
    thread
        .submit(
            () -> {
              if (rounds.isDone()) {
                rounds.get();
              }
              work.run();
              return null;
            })
        .get();
  }

  /** Ends the rounds, and throws what any of them threw. */
  void stop() throws InterruptedException, ExecutionException {
    betweenRounds(() -> rounds.cancel(false));
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }
}
