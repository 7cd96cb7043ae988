package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.OutdatedCodeException;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.VersionNumbers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * All the steps of one commit that concern one value.
 *
 * @param key its main row
 * @param id its id attributes as the main row has them; there may be more attributes
 * @param refreshed the nodes whose copies on this edge are to be brought up to date
 * @param place ends its description, to tell the tables of a transaction apart
 */
record ValueWrite(
    Binding binding,
    RowKey key,
    Map<String, AttributeValue> id,
    List<Step> steps,
    Set<RowKey> refreshed,
    String place) {

  static ValueWrite of(Binding binding, Map<String, AttributeValue> attributes) {
    Map<String, AttributeValue> id = binding.oriented(attributes);
    return new ValueWrite(binding, binding.rowKeyOf(id), id, List.of(), Set.of(), "");
  }

  ValueWrite with(Step step) {
    List<Step> more = new ArrayList<>(steps);
    more.add(step);
    return new ValueWrite(binding, key, id, more, refreshed, place);
  }

  ValueWrite withStepsOf(ValueWrite other) {
    return new ValueWrite(binding, key, id, other.steps, refreshed, place);
  }

  ValueWrite refreshing(RowKey node) {
    Set<RowKey> more = new HashSet<>(refreshed);
    more.add(node);
    return new ValueWrite(binding, key, id, steps, more, place);
  }

  ValueWrite inTable(String table) {
    return new ValueWrite(binding, key, id, steps, refreshed, " in table " + table);
  }

  /** The same with a create before each upsert that would find no value. */
  ValueWrite creatingFirst(boolean isStored) {
    List<Step> all = new ArrayList<>();
    boolean exists = isStored;
    for (Step step : steps) {
      if (step.initial() != null && !exists) {
        all.add(Step.of(Write.Kind.CREATE, step.initial()));
      }
      all.add(step);
      exists =
          step.kind() != Write.Kind.DELETE
              && (exists || step.replacesValue() || step.initial() != null);
    }
    return new ValueWrite(binding, key, id, all, refreshed, place);
  }

  /**
   * A create, or a put of version 0, expects no value, so it need not look first. A condition on
   * the same value must not be judged by that guess.
   */
  boolean isAssumedAbsent() {
    if (steps.isEmpty() || any(step -> step.condition() != null)) {
      return false;
    }
    Step first = steps.get(0);
    String version = type().version();
    VersionNumbers versions = binding.mapping().versions();
    return first.kind() == Write.Kind.CREATE
        || (first.kind() == Write.Kind.PUT
            && version != null
            && versions.of(first.attributes(), version) == versions.start());
  }

  /** A stored row of this value with its key-only fields, and its id also where that is damaged. */
  Map<String, AttributeValue> identified(Map<String, AttributeValue> row) {
    Map<String, AttributeValue> whole = binding.completeNarrow(row);
    type()
        .id()
        .forEach(attribute -> whole.put(attribute, Objects.requireNonNull(id.get(attribute))));
    return whole;
  }

  TypeLayout type() {
    return binding.type();
  }

  /** The step that is not a check, if there is exactly one. */
  @Nullable Step onlyChange() {
    Step found = null;
    for (Step step : steps) {
      if (step.kind() != Write.Kind.CHECK) {
        if (found != null) {
          return null;
        }
        found = step;
      }
    }
    return found;
  }

  boolean has(Write.Kind kind) {
    return any(step -> step.kind() == kind);
  }

  boolean revises() {
    return any(Step::revises);
  }

  boolean addsVersion() {
    return revises() && type().keepsHistory() && !any(Step::isErased);
  }

  boolean upserts() {
    return any(step -> step.initial() != null);
  }

  boolean any(Predicate<Step> test) {
    for (Step step : steps) {
      if (test.test(step)) {
        return true;
      }
    }
    return false;
  }

  boolean onlyChecks() {
    return !revises() && !has(Write.Kind.REWRITE) && refreshed.isEmpty();
  }

  ItemKey<?> itemKey() {
    return binding.mapping().readKey(steps.isEmpty() ? id : steps.get(0).attributes());
  }

  String describe() {
    return binding.describe(steps.isEmpty() ? id : steps.get(0).attributes()) + place;
  }

  /** Throws if newer code has shut this code out of the value's main row. */
  void requireFloorReached(Map<String, AttributeValue> row) {
    Stamp stamp = Binding.stampOf(row);
    int own = type().stamp().revision();
    if (stamp != null && stamp.floor() > own) {
      throw new OutdatedCodeException(
          itemKey(),
          describe()
              + " was written by newer code, with a rule that this code would break. This code has revision "
              + own
              + " of "
              + type().name()
              + ", and the row needs "
              + stamp.floor()
              + " or later");
    }
  }
}
