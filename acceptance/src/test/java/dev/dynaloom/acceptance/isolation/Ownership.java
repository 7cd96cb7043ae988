package dev.dynaloom.acceptance.isolation;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemResponse;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.GetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.ItemResponse;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.ScanResponse;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItemsResponse;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemResponse;

/** Tells whose a row is from all that it holds, without the library's help. */
final class Ownership {
  private Ownership() {}

  /** The tenants that a row names or has a text of. None for a shared row. */
  static Set<String> of(Map<String, AttributeValue> row) {
    String all = row.toString();
    return Tenant.IDS.stream()
        .filter(
            tenant -> AttributeValue.fromS(tenant).equals(row.get("org")) || showsIn(all, tenant))
        .collect(Collectors.toSet());
  }

  static boolean showsIn(String text, String tenant) {
    return Stream.of(
            Tenant.markOf(tenant),
            "_tenant#" + tenant + "#",
            "org=" + tenant + ",",
            tenant + "#INVOICE#")
        .anyMatch(text::contains);
  }

  static boolean isAnothers(Map<String, AttributeValue> row, String tenant) {
    return of(row).stream().anyMatch(owner -> !owner.equals(tenant));
  }

  static Set<Map<String, AttributeValue>> ofOthers(
      Collection<Map<String, AttributeValue>> rows, String tenant) {
    return rows.stream().filter(row -> isAnothers(row, tenant)).collect(Collectors.toSet());
  }

  static List<Map<String, AttributeValue>> rowsIn(DynamoDbResponse response) {
    if (response instanceof GetItemResponse get) {
      return List.of(get.item());
    }
    if (response instanceof QueryResponse query) {
      return query.items();
    }
    if (response instanceof ScanResponse scan) {
      return scan.items();
    }
    if (response instanceof BatchGetItemResponse batch) {
      return batch.responses().values().stream().flatMap(List::stream).toList();
    }
    if (response instanceof TransactGetItemsResponse gets) {
      return gets.responses().stream().map(ItemResponse::item).toList();
    }
    if (response instanceof UpdateItemResponse update) {
      return List.of(update.attributes());
    }
    return response instanceof DeleteItemResponse delete ? List.of(delete.attributes()) : List.of();
  }
}
