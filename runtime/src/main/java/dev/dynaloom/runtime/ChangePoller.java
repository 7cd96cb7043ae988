package dev.dynaloom.runtime;

import java.time.Duration;

/**
 * Reads a table's stream in this process: parents before their children, from a checkpoint in the
 * table, or else from the oldest record. Use it from one thread, and run one of each name.
 */
public interface ChangePoller {
  /**
   * Handles the records that are waiting, and returns how many of them were changes to entities or
   * links.
   *
   * @throws ChangeFailedException if a record stopped its shard. The other shards have been read,
   *     and the next call tries that record again
   * @throws RecordsLostException if the stream no longer has all that follows the checkpoint
   */
  int poll();

  /**
   * Polls until the thread is interrupted, and waits {@code pause} after each poll that found
   * nothing. A stopped shard, throttling and network failures are logged and tried again.
   */
  void run(Duration pause);

  /** Forgets the checkpoint, so that the next poll starts from the stream's oldest record. */
  void reset();
}
