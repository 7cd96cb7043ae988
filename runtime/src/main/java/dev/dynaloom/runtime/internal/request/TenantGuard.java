package dev.dynaloom.runtime.internal.request;

import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.Tenants;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.runtime.CrossTenantException;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/**
 * Confines a table to one tenant's rows and the shared ones. {@link Requests} shows it every
 * request, so no call can pass it by. A call that takes several requests shows it its keys
 * beforehand, so that none is sent.
 */
public final class TenantGuard {
  /** Refuses nothing. */
  public static final TenantGuard OPEN = new TenantGuard(null, "", null);

  private final @Nullable TenantRows rows;
  private final String table;
  private final @Nullable String tenant;
  private final @Nullable String prefix;

  private TenantGuard(@Nullable TenantRows rows, String table, @Nullable String tenant) {
    this.rows = rows;
    this.table = table;
    this.tenant = tenant;
    this.prefix = rows == null || tenant == null ? null : Tenants.prefix(rows.layout(), tenant);
  }

  /** A guard is never widened, nor turned to another tenant. */
  public TenantGuard confinedTo(TenantRows rows, String table, String id) {
    if (tenant != null && !tenant.equals(id)) {
      throw refusal("It cannot act for tenant " + Text.abbreviate(id, 80));
    }
    return new TenantGuard(rows, table, id);
  }

  /** The guard of a table that joins a transaction of the host's. */
  public TenantGuard within(TenantGuard host, TenantRows rows, String table) {
    return host.tenant == null || Tenants.templates(rows.layout()).isEmpty()
        ? this
        : confinedTo(rows, table, host.tenant);
  }

  /** How the tenant's partition keys begin; null if the guard is open. */
  public @Nullable String prefix() {
    return prefix;
  }

  public boolean allows(RowKey key) {
    String owner = rows == null ? null : rows.prefixOf(key);
    return owner == null || owner.equals(prefix);
  }

  public void requireOwn(RowKey key) {
    if (!allows(key)) {
      throw refusal("The row at " + key + " is another tenant's");
    }
  }

  /** For a query or scan with these arguments. */
  public void requireOwn(PatternLayout pattern, List<String> arguments) {
    if (tenant == null || rows == null) {
      return;
    }
    boolean isScan = pattern.operation() == PatternLayout.Operation.SCAN;
    int place = isScan ? -1 : Tenants.argumentOf(rows.layout(), pattern);
    if (place >= 0 && !tenant.equals(arguments.get(place))) {
      throw refusal(
          pattern.name() + " asks for tenant " + Text.abbreviate(arguments.get(place), 80));
    }
    if (isScan || Tenants.crosses(rows.layout(), pattern)) {
      requireOpen(pattern.name());
    }
  }

  /** For a read of the value that holds a guard. */
  public void requireOwn(String call, TypeLayout type, RowLayout guard, RowKey key) {
    if (Tenants.crosses(type, guard.key())) {
      requireOpen(call);
    }
    requireOwn(key);
  }

  /**
   * For a call that will list the values of a type at a node, whichever node that turns out to be.
   */
  public void requireOwn(String call, TypeLayout node, TypeLayout listed) {
    if (node.tenant() == null && listed.tenant() != null) {
      requireOpen(call);
    }
  }

  /** For a call that concerns all tenants. */
  public void requireOpen(String call) {
    if (tenant != null) {
      throw refusal(
          call + " reaches across tenants. Call it on the table that forTenant was called on");
    }
  }

  /**
   * What it does not know, it refuses. The rows of other tables in a transaction have their own
   * guards.
   */
  void check(String name, DynamoDbRequest request) {
    if (tenant == null) {
      return;
    }
    if (request instanceof GetItemRequest get) {
      check(get.tableName(), get.key());
    } else if (request instanceof PutItemRequest put) {
      check(put.tableName(), put.item());
    } else if (request instanceof UpdateItemRequest update) {
      check(update.tableName(), update.key());
    } else if (request instanceof DeleteItemRequest delete) {
      check(delete.tableName(), delete.key());
    } else if (request instanceof QueryRequest query) {
      // Its partition was judged by its pattern. A cursor adds the key at which it starts.
      check(query.tableName(), query.exclusiveStartKey());
    } else if (request instanceof BatchGetItemRequest batch) {
      batch.requestItems().forEach((in, asked) -> asked.keys().forEach(key -> check(in, key)));
    } else if (request instanceof TransactGetItemsRequest gets) {
      gets.transactItems().forEach(item -> check(item.get().tableName(), item.get().key()));
    } else if (request instanceof TransactWriteItemsRequest writes) {
      writes.transactItems().forEach(this::check);
    } else {
      requireOpen(name);
    }
  }

  private void check(TransactWriteItem item) {
    if (item.put() != null) {
      check(item.put().tableName(), item.put().item());
    } else if (item.update() != null) {
      check(item.update().tableName(), item.update().key());
    } else if (item.delete() != null) {
      check(item.delete().tableName(), item.delete().key());
    } else {
      check(item.conditionCheck().tableName(), item.conditionCheck().key());
    }
  }

  private void check(String in, Map<String, AttributeValue> key) {
    if (rows != null && in.equals(table) && !key.isEmpty()) {
      requireOwn(RowKey.of(rows.layout().primary(), SdkForm.INSTANCE.values(key)));
    }
  }

  private CrossTenantException refusal(String reason) {
    return new CrossTenantException(
        "Table " + table + " is confined to tenant " + tenant + ". " + reason);
  }
}
