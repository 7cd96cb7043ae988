package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.schema.Binding;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * All the steps of one commit that concern one value.
 *
 * @param key its main row
 * @param id its id attributes as the main row has them; there may be more attributes
 * @param refreshed the nodes whose copies on this edge are to be brought up to date
 */
record ValueWrite(
    Binding binding,
    RowKey key,
    Map<String, AttributeValue> id,
    List<Step> steps,
    Set<RowKey> refreshed) {

  static ValueWrite of(Binding binding, Map<String, AttributeValue> attributes) {
    Map<String, AttributeValue> id = binding.oriented(attributes);
    return new ValueWrite(binding, binding.rowKeyOf(id), id, List.of(), Set.of());
  }

  ValueWrite with(Step step) {
    List<Step> more = new ArrayList<>(steps);
    more.add(step);
    return new ValueWrite(binding, key, id, more, refreshed);
  }

  ValueWrite refreshing(RowKey node) {
    Set<RowKey> more = new HashSet<>(refreshed);
    more.add(node);
    return new ValueWrite(binding, key, id, steps, more);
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
    for (Step step : steps) {
      if (step.kind() == kind) {
        return true;
      }
    }
    return false;
  }

  boolean revises() {
    for (Step step : steps) {
      if (step.revises()) {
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
    return binding.describe(steps.isEmpty() ? id : steps.get(0).attributes());
  }
}
