package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.BackfillUnits;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Placeholders;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.request.Api;
import dev.dynaloom.runtime.internal.request.Failures;
import dev.dynaloom.runtime.internal.request.Requests;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/**
 * Knows to which revision each type's stored rows have been brought. A row in the table says so. It
 * is read only for a pattern that was added to stored data, and no more once that is complete.
 */
public final class Backfills {

  /** Keeps an update's expression well within DynamoDB's 4 KB. */
  private static final int TYPES_PER_UPDATE = 100;

  private static final String WAITING = "_waiting";

  /** How a type's stored rows stand to this code's layout, by the table's record. */
  public enum Standing {
    COMPLETE,
    /** They may be of earlier revisions. */
    BEHIND,
    /** They were brought to a revision that this code's lock has given to another layout. */
    FORKED,
    /** They were brought to a later revision, or to this one with no fingerprint to compare. */
    UNPROVEN
  }

  private final Schema schema;
  private final String table;
  private final Requests requests;
  private final Map<String, Integer> seen = new ConcurrentHashMap<>();

  /** By type, a record that stored rows have been seen to contradict. */
  private final Map<String, Map<String, AttributeValue>> disproved = new HashMap<>();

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
    return fetch(name)
        .then(
            row -> {
              List<String> types = lagging(since);
              if (!types.isEmpty()) {
                throw new BackfillIncompleteException(
                    name
                        + " would miss some of the "
                        + String.join(" and ", types)
                        + " items stored before it was added. Call migrate().run(options.withOldWritersStopped()) once no older code writes to table "
                        + table);
              }
              return Op.NOTHING;
            });
  }

  /** Learns whether these types are complete, unless that is known. See {@link #isComplete}. */
  Op<Op.Nothing> refresh(String name, Map<String, Integer> since) {
    return isComplete(since) ? Op.NOTHING : fetch(name).discard();
  }

  /** As far as is known without a request. */
  public boolean isComplete(Map<String, Integer> since) {
    return lagging(since).isEmpty();
  }

  /**
   * Fails while stored links of an edge that has become enforced may be missing from a node's
   * counts.
   */
  public Op<Op.Nothing> requireCounted(String name, TypeLayout node) {
    return require(name, countedSince(node));
  }

  /** Reads anew how each type stands whose stored rows can be older than its layout. */
  public Op<Reading> read(String name) {
    List<TypeLayout> types = revisedTypes();
    return types.isEmpty()
        ? Op.done(new Reading(types, Map.of()))
        : fetch(name).map(row -> new Reading(types, row));
  }

  /** Records that these types' rows are all as this code writes them. */
  public Op<Op.Nothing> complete(String name, Collection<String> types) {
    return update(name, revised(types).map(Backfilled::recording).toList());
  }

  /**
   * The same at the end of a final pass. Saved places may outlast it, and must not count for the
   * same pass after a rollback.
   *
   * @param waiting those whose stale copies the pass has yet to look for. They answer, but are
   *     {@link Standing#BEHIND} until {@link #endWaiting}, so a pass that is killed is run again
   */
  public Op<Op.Nothing> completePass(String name, Collection<String> types, Set<String> waiting) {
    Stream<List<Change>> completions =
        revised(types)
            .map(
                type ->
                    Stream.concat(
                            Backfilled.recording(type).stream(),
                            Stream.of(Backfilled.endingPasses(type.name())))
                        .toList());
    return update(name, Stream.concat(changeWaiting(waiting, true), completions).toList());
  }

  public Op<Op.Nothing> endWaiting(String name, Set<String> types) {
    return update(name, changeWaiting(types, false).toList());
  }

  private static Stream<List<Change>> changeWaiting(Set<String> types, boolean adding) {
    return Stream.ofNullable(
            AttributeValues.setOf(types.stream().sorted().map(AttributeValues::string).toList()))
        .map(names -> List.of(new Change.Members(WAITING, names, adding)));
  }

  /** Records that these types' rows are not what the table says, until a backfill completes. */
  public Op<Op.Nothing> abandon(String name, Collection<String> types) {
    List<List<Change>> changes = new ArrayList<>();
    types.forEach(type -> changes.add(List.of(Backfilled.abandoning(type))));
    if (!changes.isEmpty()) {
      // The row never again equals one that a table object has found to be wrong.
      changes.add(
          List.of(
              new Change.Assign(
                  Bookkeeping.REV, AttributeValues.string(UUID.randomUUID().toString()))));
    }
    return update(name, changes);
  }

  /**
   * Records that this code is the one that writes, after a rollback. Its rows lack what later
   * revisions add, so those need their backfills again.
   *
   * @param unfinished the types whose own pass is to come, and will end the earlier ones
   */
  public Op<Op.Nothing> lowerToThisCode(String name, Set<String> unfinished) {
    // The role of a model that never changed has had no need of the record.
    Op<Map<String, AttributeValue>> record =
        revisedTypes().isEmpty() ? fetch(name).recover(Failures.ifDenied(Map.of())) : fetch(name);
    return record.then(
        row ->
            update(
                name,
                schema.layout().types().stream()
                    .filter(
                        type ->
                            Backfilled.in(row, type.name()).revision() > type.stamp().revision())
                    .map(
                        type ->
                            unfinished.contains(type.name())
                                ? List.of(Backfilled.recordingRevision(type))
                                : List.of(
                                    Backfilled.recordingRevision(type),
                                    Backfilled.endingPasses(type.name())))
                    .toList()));
  }

  /** Each group of changes is applied as one. */
  private Op<Op.Nothing> update(String name, List<List<Change>> groups) {
    if (groups.isEmpty()) {
      return Op.NOTHING;
    }
    int sent = Math.min(groups.size(), TYPES_PER_UPDATE);
    List<Change> changes = new ArrayList<>();
    groups.subList(0, sent).forEach(changes::addAll);
    if (schema.layout().typeAttribute() != null) {
      changes.add(
          new Change.Assign(
              schema.layout().typeAttribute(), AttributeValues.string(SystemRow.BACKFILL.kind())));
    }
    Placeholders placeholders = new Placeholders();
    String update = Change.render(changes, placeholders);
    return requests
        .send(
            name,
            Api.UPDATE_ITEM,
            UpdateItemRequest.builder()
                .tableName(table)
                .key(schema.attributesOf(key()))
                .updateExpression(update)
                .expressionAttributeNames(placeholders.names())
                .expressionAttributeValues(placeholders.values())
                .returnConsumedCapacity(requests.capacity())
                .build())
        .then(done -> update(name, groups.subList(sent, groups.size())));
  }

  private Op<Map<String, AttributeValue>> fetch(String name) {
    GetItemRequest request =
        GetItemRequest.builder()
            .tableName(table)
            .key(schema.attributesOf(key()))
            .consistentRead(true)
            .returnConsumedCapacity(requests.capacity())
            .build();
    return requests.send(name, Api.GET_ITEM, request).map(response -> remember(response.item()));
  }

  private synchronized Map<String, AttributeValue> remember(Map<String, AttributeValue> row) {
    disproved.values().removeIf(wrong -> !wrong.equals(row));
    for (TypeLayout type : schema.layout().types()) {
      int shared = Backfilled.in(row, type.name()).sharedWith(type.stamp());
      seen.put(type.name(), disproved.containsKey(type.name()) ? 1 : shared);
    }
    return row;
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

  private Stream<TypeLayout> revised(Collection<String> names) {
    return revisedTypes().stream().filter(type -> names.contains(type.name()));
  }

  private List<TypeLayout> revisedTypes() {
    return schema.layout().types().stream()
        .filter(type -> BackfillUnits.canBeBehind(schema.layout(), type))
        .toList();
  }

  private Map<String, Integer> countedSince(TypeLayout node) {
    Map<String, Integer> since = new TreeMap<>();
    for (Relation at : schema.binding(node.name()).counters()) {
      int revision = at.reference().countedSince();
      if (revision > 0) {
        since.put(at.child().name(), revision);
      }
    }
    return since;
  }

  private RowKey key() {
    return schema.keyOf(SystemRow.BACKFILL, "complete");
  }

  /** The table's record at one moment. */
  public final class Reading {
    private final List<TypeLayout> types;
    private final Map<String, AttributeValue> row;

    private Reading(List<TypeLayout> types, Map<String, AttributeValue> row) {
      this.types = types;
      this.row = row;
    }

    public Set<String> types(Standing standing) {
      return types.stream()
          .filter(type -> standingOf(type) == standing)
          .map(TypeLayout::name)
          .collect(Collectors.toCollection(TreeSet::new));
    }

    /** How many final passes have completed each type, where any has. */
    public Map<String, Long> completions() {
      return types.stream()
          .map(TypeLayout::name)
          .filter(type -> Backfilled.completionsIn(row, type) > 0)
          .collect(Collectors.toMap(type -> type, type -> Backfilled.completionsIn(row, type)));
    }

    /** Whether a final pass has yet to look for the type's stale copies. */
    public boolean isWaiting(String type) {
      return row.getOrDefault(WAITING, AttributeValues.NULL).ss().contains(type);
    }

    /** The waiting types whose rows need no backfill. */
    public Set<String> onlyWaiting() {
      return types.stream()
          .filter(type -> isWaiting(type.name()) && recorded(type) == Standing.COMPLETE)
          .map(TypeLayout::name)
          .collect(Collectors.toCollection(TreeSet::new));
    }

    private Standing standingOf(TypeLayout type) {
      Standing recorded = recorded(type);
      return recorded != Standing.FORKED && isWaiting(type.name()) ? Standing.BEHIND : recorded;
    }

    private Standing recorded(TypeLayout type) {
      return Backfilled.in(row, type.name()).standingOf(type.stamp());
    }

    /** The types that have a reference which became counted after their last backfill. */
    public Set<String> newlyCounted() {
      return types.stream()
          .filter(
              type -> {
                int shared = Backfilled.in(row, type.name()).sharedWith(type.stamp());
                return type.references().stream()
                    .anyMatch(end -> end.isCounted() && end.completeSince() > shared);
              })
          .map(TypeLayout::name)
          .collect(Collectors.toCollection(TreeSet::new));
    }

    /**
     * The types with an upgrade that this code has finished, and that no backfill here has
     * completed.
     */
    public Set<String> finishedTooEarly() {
      return types.stream()
          .filter(
              type ->
                  Backfilled.in(row, type.name()).sharedWith(type.stamp()) < type.oldestReadable())
          .map(TypeLayout::name)
          .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Makes reads distrust the record of these types, and no others, while it stays as it is. */
    public void disprove(Set<String> misfits) {
      synchronized (Backfills.this) {
        disproved.clear();
        misfits.forEach(type -> disproved.put(type, row));
        remember(row);
      }
    }
  }
}
