package dev.dynaloom.runtime.internal.job;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.runtime.TableJobProgress;
import java.util.Map;
import java.util.function.Consumer;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A job's listener that also keeps its saved places, so that the job need not write them to the
 * table.
 */
public interface PlaceKeeper extends Consumer<TableJobProgress> {
  /** The row that was last put under the key, or an empty one. */
  Map<String, AttributeValue> get(RowKey key);

  void put(RowKey key, Map<String, AttributeValue> row);

  void remove(RowKey key);
}
