package dev.dynaloom.runtime.internal.erase;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.rows.Batching;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.Tie;
import dev.dynaloom.runtime.internal.write.Commit;
import dev.dynaloom.runtime.internal.write.Step;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Deletes a tenant's values through commits, which free their guards and lower their parents'
 * counts.
 */
record TenantValues(Job job, String prefix) {
  private record Value(
      Binding binding, Map<String, AttributeValue> id, Map<String, AttributeValue> row) {}

  /** Takes any rows of the tenant, and leaves those that are no main rows. */
  Op<Op.Nothing> deleteChildless(Collection<Map<String, AttributeValue>> rows) {
    return delete(
        valuesIn(rows)
            .filter(value -> AttributeValues.count(value.row(), Bookkeeping.EDGES) <= 0)
            .toList());
  }

  /** Also deletes values that others of the tenant still refer to. */
  Op<Op.Nothing> deleteAll(Collection<Map<String, AttributeValue>> rows) {
    return delete(valuesIn(rows).toList());
  }

  /** Then goes up to their parents, so that one scan takes a chain of any length. */
  private Op<Op.Nothing> delete(List<Value> values) {
    if (values.isEmpty()) {
      return Op.NOTHING;
    }
    Set<RowKey> parents =
        values.stream()
            .flatMap(this::parentsOf)
            .filter(key -> prefix.equals(session().schema().tenants().prefixOf(key)))
            .collect(Collectors.toSet());
    return Op.<List<Value>, Op.Nothing>each(
            values.stream()
                .collect(
                    Collectors.groupingBy(Value::binding, LinkedHashMap::new, Collectors.toList()))
                .values(),
            1,
            this::deleteOfOneType)
        .then(deleted -> RowReads.consistent(session(), job.name(), parents))
        .then(
            rows ->
                job.paced(rows.size(), () -> Op.NOTHING)
                    .then(waited -> deleteChildless(rows.values())));
  }

  /**
   * Values that nodes count are transactions anyway, and together they update a shared node only
   * once.
   */
  private Op<Op.Nothing> deleteOfOneType(List<Value> values) {
    Binding binding = values.get(0).binding();
    boolean counted = !binding.writes().counted().isEmpty();
    return Op.<List<Value>, Op.Nothing>each(
            RowReads.chunks(values, counted ? Batching.valuesPerTransaction(binding.type()) : 1),
            counted ? 1 : session().options().parallelism(),
            this::commit)
        .discard();
  }

  private Op<Op.Nothing> commit(List<Value> values) {
    Commit commit = new Commit(session(), job.name());
    values.forEach(value -> commit.add(value.binding(), Step.erase(value.id())));
    return countRows(values)
        .then(
            rows ->
                commit
                    .run()
                    .then(
                        done -> {
                          job.countChanged(rows);
                          return Op.NOTHING;
                        }))
        .recover(
            failure -> {
              if (!(failure instanceof TooLargeException) || values.size() == 1) {
                throw failure;
              }
              return Op.<Value, Op.Nothing>each(values, 1, value -> commit(List.of(value)))
                  .discard();
            });
  }

  /** The sweep may have taken some of the rows beside the main ones. */
  private Op<Integer> countRows(List<Value> values) {
    Set<RowKey> beside = new HashSet<>();
    for (Value value : values) {
      beside.addAll(value.binding().rows().keysFromId(value.id()));
      beside.addAll(session().schema().keysIn(value.row().get(Bookkeeping.OWN)));
      beside.remove(session().schema().keyOf(value.row()));
    }
    return RowReads.consistent(session(), job.name(), beside)
        .map(rows -> values.size() + rows.size());
  }

  private Stream<RowKey> parentsOf(Value value) {
    Map<String, AttributeValue> child = value.binding().completeNarrow(value.row());
    return value.binding().writes().counted().stream()
        .map(reference -> Tie.recorded(session().schema(), reference, child))
        .filter(Objects::nonNull)
        .map(Tie::node);
  }

  private Stream<Value> valuesIn(Collection<Map<String, AttributeValue>> rows) {
    return rows.stream().flatMap(row -> valueIn(row).stream());
  }

  /**
   * A row whose id does not lead back to it is left to the sweep. So is a symmetric link's far end.
   */
  private Optional<Value> valueIn(Map<String, AttributeValue> row) {
    Schema schema = session().schema();
    StoredRows.Kind kind = schema.storedRows().kindOf(row);
    if (kind == null || kind.row().role() != RowLayout.Role.MAIN) {
      return Optional.empty();
    }
    Binding binding = schema.binding(kind.type().name());
    try {
      Map<String, AttributeValue> id = binding.oriented(binding.idOf(row));
      return binding.rowKeyOf(id).equals(schema.keyOf(row))
          ? Optional.of(new Value(binding, id, row))
          : Optional.empty();
    } catch (UnreadableItemException | KeyException damaged) {
      return Optional.empty();
    }
  }

  private Session session() {
    return job.session();
  }
}
