package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Placeholders;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.request.Api;
import dev.dynaloom.runtime.internal.request.Requests;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/**
 * Knows to which revision each type's stored rows have been brought. A row in the table says so. It
 * is read only for a pattern that was added to stored data, and no more once that is complete.
 */
public final class Backfills {
  public static final String KIND = "_backfill";

  private final Schema schema;
  private final String table;
  private final Requests requests;
  private final Map<String, Integer> seen = new ConcurrentHashMap<>();

  Backfills(Schema schema, String table, Requests requests) {
    this.schema = schema;
    this.table = table;
    this.requests = requests;
  }

  /** Fails unless each of these types is complete up to that revision. */
  public Op<Op.Nothing> require(String name, Map<String, Integer> since) {
    if (lagging(since).isEmpty()) {
      return Op.NOTHING;
    }
    return unfinished(name, since)
        .then(
            types -> {
              if (!types.isEmpty()) {
                throw new BackfillIncompleteException(
                    name
                        + " would miss some of the "
                        + String.join(" and ", types)
                        + " items stored before it was added. Call migrate().run(...) once no older code writes to table "
                        + table);
              }
              return Op.NOTHING;
            });
  }

  /**
   * Fails while stored links of an edge that has become enforced may be missing from a node's
   * counts.
   */
  public Op<Op.Nothing> requireCounted(String name, TypeLayout node) {
    return require(name, countedSince(node));
  }

  /** The types whose rows may be older than this code's layout. */
  public Op<List<String>> unfinished(String name) {
    return unfinished(name, revisions());
  }

  /** Records that these types' rows are all as this code writes them. */
  public Op<Op.Nothing> complete(String name, Collection<String> types) {
    Map<String, AttributeValue> key = schema.attributesOf(key());
    List<Change> changes = new ArrayList<>();
    revisions()
        .forEach(
            (type, revision) -> {
              if (types.contains(type)) {
                changes.add(new Change.Assign(attribute(type), AttributeValues.number(revision)));
              }
            });
    if (changes.isEmpty()) {
      return Op.NOTHING;
    }
    if (schema.layout().typeAttribute() != null) {
      changes.add(new Change.Assign(schema.layout().typeAttribute(), AttributeValues.string(KIND)));
    }
    Placeholders placeholders = new Placeholders();
    String update = Change.render(changes, placeholders);
    return requests
        .send(
            name,
            Api.UPDATE_ITEM,
            UpdateItemRequest.builder()
                .tableName(table)
                .key(key)
                .updateExpression(update)
                .expressionAttributeNames(placeholders.names())
                .expressionAttributeValues(placeholders.values())
                .returnConsumedCapacity(requests.capacity())
                .build())
        .discard();
  }

  private Op<List<String>> unfinished(String name, Map<String, Integer> since) {
    if (since.isEmpty()) {
      return Op.done(List.of());
    }
    GetItemRequest request =
        GetItemRequest.builder()
            .tableName(table)
            .key(schema.attributesOf(key()))
            .consistentRead(true)
            .returnConsumedCapacity(requests.capacity())
            .build();
    return requests
        .send(name, Api.GET_ITEM, request)
        .map(
            response -> {
              since
                  .keySet()
                  .forEach(
                      type ->
                          seen.put(
                              type, (int) AttributeValues.count(response.item(), attribute(type))));
              return lagging(since);
            });
  }

  private List<String> lagging(Map<String, Integer> since) {
    return since.isEmpty()
        ? List.of()
        : since.entrySet().stream()
            .filter(type -> seen.getOrDefault(type.getKey(), 0) < type.getValue())
            .map(Map.Entry::getKey)
            .sorted()
            .toList();
  }

  /** A first revision needs no record, unless it adds to rows that another program wrote. */
  private Map<String, Integer> revisions() {
    Map<String, Integer> revisions = new TreeMap<>();
    for (TypeLayout type : schema.layout().types()) {
      if (type.stamp().revision() > 1
          || type.rows().stream().anyMatch(row -> row.since() > 0)
          || schema.layout().aggregates().stream()
              .anyMatch(aggregate -> aggregate.backfill().containsKey(type.name()))
          || schema.layout().patterns().stream()
              .anyMatch(pattern -> pattern.since().containsKey(type.name()))) {
        revisions.put(type.name(), type.stamp().revision());
      }
    }
    return revisions;
  }

  private Map<String, Integer> countedSince(TypeLayout node) {
    Map<String, Integer> since = new TreeMap<>();
    for (Ends.Incidence at : Ends.at(schema.layout(), node)) {
      int revision = Objects.requireNonNull(at.edge().edge()).countedSince();
      if (revision > 0) {
        since.put(at.edge().name(), revision);
      }
    }
    return since;
  }

  private RowKey key() {
    return schema.internalKey(KIND, "complete");
  }

  /** With our prefix, so that no type's name can be taken for an index key. */
  private static String attribute(String type) {
    return "_revision." + type;
  }
}
