package dev.dynaloom.acceptance.faults.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Lets one client run at a time, and picks the next at random, so that a seed decides the
 * interleaving.
 */
final class Turns {
  private final Random random;
  private final List<Integer> clients = new ArrayList<>();
  private int current;

  Turns(Random random, int clients) {
    this.random = random;
    IntStream.range(0, clients).forEach(this.clients::add);
  }

  synchronized void await(int client) {
    try {
      while (current != client) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  /** Gives the turn to any client, and waits to get it back. */
  synchronized void pass(int client) {
    handOn();
    await(client);
  }

  synchronized void leave(int client) {
    clients.remove(Integer.valueOf(client));
    if (!clients.isEmpty()) {
      handOn();
    }
  }

  private void handOn() {
    current = clients.get(random.nextInt(clients.size()));
    notifyAll();
  }
}
