package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.GroupIndexKeys;
import dev.dynaloom.internal.rows.ItemSize;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import dev.dynaloom.runtime.internal.schema.Binding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Keeps out a value that its aggregates could not count, since its group's key would be too long.
 */
final class GroupKeys {
  /** Escaping or folding makes no character longer, in bytes. */
  private static final int MAX_BYTES_PER_CHARACTER = 6;

  /** No number, time or the like is longer in a key. */
  private static final int MAX_OTHER_BYTES = 180;

  private static final int MAX_FIGURE_BYTES = 45;

  private GroupKeys() {}

  /** A value that was stored with such a key may stay as it is. */
  static void check(
      Layout layout,
      Binding binding,
      @Nullable Map<String, AttributeValue> before,
      Map<String, AttributeValue> after) {
    for (AggregateLayout aggregate : layout.aggregatesOver(binding.type())) {
      if (before == null
          || aggregate.key().inputs().stream()
              .anyMatch(input -> !Comparisons.same(before.get(input), after.get(input)))) {
        GroupIndexKeys.groupOf(binding.rows().keys(), aggregate, SdkForm.INSTANCE.values(after));
      }
    }
  }

  /**
   * Conditions under which an update that reads nothing surely leaves every group's key short
   * enough.
   */
  static List<Expr> roomFor(
      Layout layout, Binding binding, Map<String, AttributeValue> known, Write update) {
    List<Expr> conditions = new ArrayList<>();
    for (AggregateLayout aggregate : layout.aggregatesOver(binding.type())) {
      if (update.changesAny(aggregate.key().inputs())) {
        // Any of the parts may be in the sort key of an index, beside a figure.
        int limit =
            aggregate.indexes().isEmpty()
                ? ItemSize.MAX_PARTITION_KEY
                : ItemSize.MAX_SORT_KEY - (1 + aggregate.summed().size()) * MAX_FIGURE_BYTES;
        conditions.addAll(roomIn(aggregate.key().partition().get(0), limit, known));
      }
    }
    return conditions;
  }

  private static List<Expr> roomIn(KeyTemplate key, int limit, Map<String, AttributeValue> known) {
    int room = limit - Text.bytes(key.display());
    List<KeyPart.Field> unknown = new ArrayList<>();
    for (KeyPart.Field field : key.fields()) {
      AttributeValue value = known.get(field.attribute());
      if (field.type() != ScalarType.TEXT && field.type() != ScalarType.BINARY) {
        room -= MAX_OTHER_BYTES;
      } else if (value == null) {
        unknown.add(field);
      } else {
        room -= MAX_BYTES_PER_CHARACTER * SdkForm.INSTANCE.size(value);
      }
    }
    if (room < 0) {
      // This fails on every row, which then comes back to be judged exactly.
      return List.of(Expr.lacks(Bookkeeping.LAYOUT));
    }
    int each = room / (MAX_BYTES_PER_CHARACTER * Math.max(1, unknown.size()));
    return unknown.stream()
        .map(
            field ->
                Expr.noLargerThan(
                    Path.of(field.attribute()),
                    field.type() == ScalarType.TEXT ? AttributeValue.Type.S : AttributeValue.Type.B,
                    each))
        .toList();
  }
}
