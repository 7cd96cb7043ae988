package dev.dynaloom.runtime;

import dev.dynaloom.runtime.internal.CheckReturnValue;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import software.amazon.awssdk.services.dynamodb.model.Record;
import software.amazon.awssdk.services.dynamodb.streams.DynamoDbStreamsClient;

/**
 * Turns the table's stream records into calls of typed handlers, and keeps every aggregate. It is
 * an immutable value. Run it with a {@link #poller}, or on Lambda with {@link LambdaChangeHandler}.
 *
 * <p>A handler sees the changes of one item in order, and each at least once.
 */
public interface ChangeConsumer {
  /**
   * Returns a copy with one more handler for an entity or edge. A link gives one event, however
   * many rows it has.
   *
   * @throws IllegalArgumentException if the type is not in the table
   */
  @CheckReturnValue
  <T> ChangeConsumer withHandler(Class<T> type, Consumer<ChangeEvent<T>> handler);

  /**
   * Returns a copy that hands a record to the callback if it cannot be read or its handler throws,
   * and goes on with the next. Without a callback, or if that throws too, the record stops its
   * shard.
   */
  @CheckReturnValue
  ChangeConsumer withFailureHandler(BiConsumer<Record, RuntimeException> callback);

  /**
   * Handles records of one shard in order, for a runner of your own.
   *
   * @throws ChangeFailedException naming the first record that was not handled
   */
  void handle(String streamArn, List<Record> records);

  /**
   * Makes a runner for one process.
   *
   * @param name identifies its checkpoint in the table
   */
  ChangePoller poller(DynamoDbStreamsClient streams, String name);

  /**
   * Brings every aggregate in line with the items in the table, by three scans. It is for items
   * older than their aggregate, and for lost records. Writers and consumers may go on meanwhile.
   */
  RebuildResult rebuildAggregates();

  /**
   * As {@link #rebuildAggregates}, at a set rate and in shares. Workers share the items, and the
   * last to finish corrects the groups.
   */
  RebuildResult rebuildAggregatesWith(TableJobOptions options);
}
