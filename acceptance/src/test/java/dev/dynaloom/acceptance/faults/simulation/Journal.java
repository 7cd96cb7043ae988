package dev.dynaloom.acceptance.faults.simulation;

import dev.dynaloom.acceptance.faults.RawRows;
import dev.dynaloom.runtime.ChangeConsumer;
import dev.dynaloom.runtime.ChangeFailedException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.Record;

/**
 * A table's stream, made from its rows after each write, so that a seed decides how it is
 * delivered.
 */
final class Journal {
  private final List<Record> records = new ArrayList<>();
  private Map<RawRows.Key, Map<String, AttributeValue>> rows = Map.of();
  private int checkpoint;

  void record(Map<RawRows.Key, Map<String, AttributeValue>> next) {
    Set<RawRows.Key> keys = new TreeSet<>(Comparator.comparing(RawRows.Key::toString));
    keys.addAll(rows.keySet());
    keys.addAll(next.keySet());
    for (RawRows.Key key : keys) {
      Map<String, AttributeValue> before = rows.get(key);
      Map<String, AttributeValue> after = next.get(key);
      if (!Objects.equals(before, after)) {
        records.add(
            Record.builder()
                .dynamodb(
                    record ->
                        record
                            .keys(
                                Map.of(
                                    "PK",
                                    AttributeValue.fromS(key.partitionKey()),
                                    "SK",
                                    AttributeValue.fromS(key.sortKey())))
                            .oldImage(before)
                            .newImage(after)
                            .sequenceNumber(Integer.toString(records.size())))
                .build());
      }
    }
    rows = next;
  }

  boolean isConsumed() {
    return checkpoint == records.size();
  }

  /**
   * Hands the consumer the next records, and moves the checkpoint past those that it handled.
   *
   * @param repeats how many records it gets again
   * @return whether it handled all
   */
  boolean deliver(ChangeConsumer consumer, int repeats, int most) {
    int end = Math.min(records.size(), checkpoint + most);
    try {
      consumer.handle(
          "stream", List.copyOf(records.subList(Math.max(0, checkpoint - repeats), end)));
      checkpoint = Math.max(checkpoint, end);
      return true;
    } catch (ChangeFailedException stopped) {
      checkpoint = Math.max(checkpoint, Integer.parseInt(stopped.sequenceNumber()));
      return false;
    }
  }
}
