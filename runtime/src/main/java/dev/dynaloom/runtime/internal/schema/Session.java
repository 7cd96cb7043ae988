package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.internal.request.Requests;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * All that operations on one table need, apart from a client.
 *
 * @param author who the versions written through this session are by
 * @param reason why they were written
 */
public record Session(
    Schema schema,
    String table,
    TableOptions options,
    Requests requests,
    @Nullable String author,
    @Nullable String reason) {

  public static Session of(Schema schema, TableOptions options) {
    String table = options.tableName().orElse(schema.layout().table());
    return new Session(schema, table, options, new Requests(table, options), null, null);
  }

  /** Attributes the versions written through the result. */
  public Session as(String author, String reason) {
    return new Session(
        schema,
        table,
        options,
        requests,
        Objects.requireNonNull(author, "author"),
        Objects.requireNonNull(reason, "reason"));
  }

  public Layout layout() {
    return schema.layout();
  }

  public Instant now() {
    return options.clock().instant();
  }

  public boolean isExpired(Map<String, AttributeValue> row) {
    return layout().ttlAttribute() != null && schema.storedRows().isExpired(row, now());
  }
}
