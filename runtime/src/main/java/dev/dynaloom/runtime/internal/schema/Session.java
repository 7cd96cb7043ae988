package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.internal.rows.Expiry;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import dev.dynaloom.runtime.internal.request.Requests;
import dev.dynaloom.runtime.internal.request.TenantGuard;
import dev.dynaloom.runtime.internal.request.TenantRows;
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

  /** Confines all that is done through the result to one tenant. */
  public Session forTenant(AttributeValue tenant) {
    Requests confined =
        new Requests(
            table, options, guard().confinedTo(schema.tenants(), table, TenantRows.idOf(tenant)));
    return new Session(schema, table, options, confined, backfills, author, reason);
  }

  public TenantGuard guard() {
    return requests.guard();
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

  /** Holds only for a row whose time is up, though not for one that DynamoDB would ignore. */
  public Expr surelyExpired() {
    return expiry(When.Operator.LE, now().getEpochSecond())
        .and(expiry(When.Operator.GT, Expiry.lastIgnored(now())));
  }

  /** Holds only for a row of this type that is alive, though not if its expiry is no number. */
  public Expr surelyAlive(TypeLayout type) {
    Expr alive = expiry(When.Operator.GT, now().getEpochSecond());
    if (type.hasHandMadeKeys()) {
      alive = alive.or(expiry(When.Operator.LE, Expiry.lastIgnored(now())));
    }
    // Local engines fail on comparing a number with text, where DynamoDB says false.
    Expr number = new Expr.OfType(Path.of(ttlAttribute()), AttributeValue.Type.N);
    return Expr.lacks(ttlAttribute()).or(number.and(alive));
  }

  /** A session for reads to which no row has expired. */
  public Session seeingExpired() {
    return with(options.withClock(Clock.fixed(Instant.MIN, ZoneOffset.UTC)));
  }

  /** Requests are still sent by the first options. */
  public Session with(TableOptions other) {
    return new Session(schema, table, other, requests, backfills, author, reason);
  }

  private Expr expiry(When.Operator operator, long seconds) {
    return Expr.compare(ttlAttribute(), operator, AttributeValues.number(seconds));
  }

  private String ttlAttribute() {
    return Objects.requireNonNull(layout().ttlAttribute());
  }
}
