package dev.dynaloom.tools.internal.sample;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.GroupIndexKeys;
import dev.dynaloom.internal.rows.GroupTotals;
import dev.dynaloom.internal.rows.TypeKeys;
import dev.dynaloom.tools.internal.value.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows that a stream consumer would keep for an aggregate over the sample values. */
public final class SampleTotals {
  static final String ROLE = "totals";

  private SampleTotals() {}

  static List<SampleRow> of(Layout layout, AggregateLayout aggregate, Collection<SampleRow> rows) {
    Map<List<String>, GroupTotals> groups = new LinkedHashMap<>();
    for (SampleRow row : rows) {
      Values value = Value.FORM.values(row.value());
      boolean counts = row.type().equals(aggregate.source()) && row.role().equals("main");
      List<String> key = counts ? groupOf(layout, aggregate, value) : null;
      if (key != null) {
        Map<String, BigDecimal> numbers = new HashMap<>();
        Stream.concat(aggregate.summed().stream(), aggregate.extremes().stream())
            .filter(attribute -> value.text(attribute) != null)
            .forEach(attribute -> numbers.put(attribute, new BigDecimal(value.text(attribute))));
        String ttl = layout.type(row.type()).ttl();
        String expiry = ttl == null ? null : value.text(ttl);
        groups
            .computeIfAbsent(key, group -> new GroupTotals())
            .add(aggregate, numbers, expiry == null ? null : Long.valueOf(expiry));
      }
    }
    List<SampleRow> totals = new ArrayList<>();
    groups.forEach(
        (key, figures) -> {
          Map<String, Value> shown = figures.attributes(Value.FORM);
          Map<String, Value> item = new HashMap<>(shown);
          item.putAll(RowKey.of(key).attributes(layout.primary(), Value.FORM));
          if (layout.typeAttribute() != null) {
            item.put(layout.typeAttribute(), Value.string(aggregate.name()));
          }
          new GroupIndexKeys(layout, aggregate)
              .of(RowKey.of(key), figures)
              .forEach((name, text) -> item.put(name, Value.string(text)));
          item.put(Bookkeeping.REV, Value.string(SampleTable.REV));
          totals.add(new SampleRow(aggregate.source(), aggregate.name(), ROLE, item, shown));
        });
    return totals;
  }

  /** Returns null for a value that is not counted, also because its group could have no keys. */
  public static @Nullable List<String> groupOf(
      Layout layout, AggregateLayout aggregate, Values value) {
    try {
      RowKey group =
          GroupIndexKeys.groupOf(
              new TypeKeys(layout.primary(), layout.type(aggregate.source())), aggregate, value);
      return group == null ? null : group.texts();
    } catch (KeyException e) {
      return null;
    }
  }
}
