package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.Numbers;
import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.key.Transform;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.TypedAttribute;
import java.math.MathContext;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives the row of an aggregate's group its keys in indexes, from its own key and its figures. */
public record GroupIndexKeys(Layout layout, AggregateLayout aggregate) {
  /** A sum can outgrow the digits of a key. Only the order of nearly equal sums is then lost. */
  private static final MathContext KEY_DIGITS = new MathContext(Numbers.MAX_DIGITS);

  /** As long as any figure is in a key. */
  private static final String LONGEST_FIGURE = "-" + "1".repeat(Numbers.MAX_DIGITS);

  /**
   * The text of each key attribute. A group of another definition, which release 0.1.0 or a
   * reverted lock gave the same name, is in no index.
   */
  public Map<String, String> of(RowKey group, GroupTotals figures) {
    Map<String, String> keys = new LinkedHashMap<>();
    if (aggregate.indexes().isEmpty() || TypeKeys.match(aggregate.key(), group.texts()) == null) {
      return keys;
    }
    Map<String, String> values = partsOf(group);
    values.put(GroupTotals.COUNT, Long.toString(figures.count()));
    aggregate
        .summed()
        .forEach(
            name ->
                values.put(GroupTotals.SUM + name, figures.sum(name).round(KEY_DIGITS).toString()));
    for (Placement placement : aggregate.indexes()) {
      List<TypedAttribute> names = layout.index(placement.index()).keys();
      List<String> texts = Objects.requireNonNull(placement.render(values::get));
      for (int i = 0; i < names.size(); i++) {
        keys.put(names.get(i).name(), texts.get(i));
      }
    }
    return keys;
  }

  /**
   * The text of each attribute that a group is told by. A time is the start of its finest bucket.
   */
  public Map<String, String> partsOf(RowKey group) {
    Map<String, String> byName = TypeKeys.match(aggregate.key(), group.texts());
    if (byName == null) {
      throw new KeyException(group + " is no key of " + aggregate.name());
    }
    Map<String, String> parts = new HashMap<>();
    for (KeyPart.Field part : aggregate.key().partition().get(0).fields()) {
      // The buckets of one time all hold it, so the one that starts last lies in the others.
      parts.merge(
          part.attribute(),
          Objects.requireNonNull(byName.get(part.name())),
          (one, other) ->
              part.transform().isBucket()
                  ? (Text.compare(one, other) < 0 ? other : one)
                  : part.transform() == Transform.NONE ? other : one);
    }
    return parts;
  }

  /**
   * Returns the key of a value's group, or null if it has none.
   *
   * @throws KeyException if that, or one of the group's keys in an index, is impossible or too long
   */
  public static @Nullable RowKey groupOf(TypeKeys keys, AggregateLayout aggregate, Values value) {
    RowKey group = keys.render(aggregate.key(), value);
    for (Placement placement : group == null ? List.<Placement>of() : aggregate.indexes()) {
      List<String> texts =
          placement.render(
              name ->
                  name.equals(GroupTotals.COUNT)
                      ? "1"
                      : name.startsWith(GroupTotals.SUM) ? LONGEST_FIGURE : value.text(name));
      IndexLayout index = IndexLayout.global(Objects.requireNonNull(placement.index()), "", "");
      keys.checkLimits(index, placement, Objects.requireNonNull(texts));
    }
    return group;
  }
}
