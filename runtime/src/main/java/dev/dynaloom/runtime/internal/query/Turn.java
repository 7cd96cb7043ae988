package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.runtime.internal.op.Op;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A lane's first response from just before a key, where a reader has turned round.
 *
 * <p>DynamoDB starts only after a key, and only it knows the order of rows whose index keys tie. So
 * it is asked for the row behind the key, and the read starts after that one. The key's own row may
 * be gone.
 */
record Turn(Source source, int lane, Map<String, AttributeValue> key, long limit) {
  Op<Source.Batch> fetch() {
    return new Source(source.selection().with(QueryOptions::reversed), true)
        .fetch(lane, keyOf(key), 1)
        .then(
            behind ->
                fetchAfter(
                    behind.rows().isEmpty() ? behind.next() : keyOf(behind.rows().get(0)),
                    behind.read()));
  }

  /** Passes over rows that came between the two keys after the first request. */
  private Op<Source.Batch> fetchAfter(@Nullable Map<String, AttributeValue> start, int read) {
    return source
        .fetch(lane, start, limit)
        .then(
            batch -> {
              if (batch.next() != null && isBehind(batch.next())) {
                return fetchAfter(batch.next(), read + batch.read());
              }
              List<Map<String, AttributeValue>> rows =
                  batch.rows().stream().filter(row -> !isBehind(row)).toList();
              return Op.done(new Source.Batch(rows, read + batch.read(), batch.next()));
            });
  }

  private boolean isBehind(Map<String, AttributeValue> row) {
    return source.compare(row, key) < 0;
  }

  private Map<String, AttributeValue> keyOf(Map<String, AttributeValue> row) {
    Map<String, AttributeValue> keys = new HashMap<>(row);
    keys.keySet().retainAll(source.keyAttributes().stream().map(TypedAttribute::name).toList());
    return keys;
  }
}
