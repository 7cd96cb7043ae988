package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.request.Requests;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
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
    Backfills backfills,
    @Nullable String author,
    @Nullable String reason) {

  public static Session of(Schema schema, TableOptions options) {
    String table = options.tableName().orElse(schema.layout().table());
    Requests requests = new Requests(table, options);
    return new Session(
        schema, table, options, requests, new Backfills(schema, table, requests), null, null);
  }

  /** Attributes the versions written through the result. */
  public Session as(String author, String reason) {
    return new Session(
        schema,
        table,
        options,
        requests,
        backfills,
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

  /** Holds for a row whose time is up. Only for a table with a TTL attribute. */
  public Expr expired() {
    return Expr.compare(
        Objects.requireNonNull(layout().ttlAttribute()),
        When.Operator.LE,
        AttributeValues.number(now().getEpochSecond()));
  }

  /** A session for reads to which no row has expired. */
  public Session seeingExpired() {
    return new Session(
        schema,
        table,
        options.withClock(Clock.fixed(Instant.MIN, ZoneOffset.UTC)),
        requests,
        backfills,
        author,
        reason);
  }
}
