package dev.dynaloom.tools.internal.sample;

import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.tools.internal.value.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The rows that a stream consumer would keep for an aggregate over the sample values. */
final class SampleTotals {
  static final String ROLE = "totals";

  private SampleTotals() {}

  static List<SampleRow> of(Layout layout, AggregateLayout aggregate, Collection<SampleRow> rows) {
    Map<List<String>, Map<String, BigDecimal>> groups = new LinkedHashMap<>();
    for (SampleRow row : rows) {
      Values value = Value.FORM.values(row.value());
      boolean counts = row.type().equals(aggregate.source()) && row.role().equals("main");
      List<String> key = counts ? aggregate.key().render(value) : null;
      if (key != null) {
        Map<String, BigDecimal> figures = groups.computeIfAbsent(key, group -> new TreeMap<>());
        add(aggregate, value, figures);
        String ttl = layout.type(row.type()).ttl();
        String expiry = ttl == null ? null : value.text(ttl);
        if (expiry != null) {
          figures.merge("_firstExpiry", new BigDecimal(expiry), BigDecimal::min);
        }
      }
    }
    List<SampleRow> totals = new ArrayList<>();
    groups.forEach(
        (key, figures) -> {
          figures
              .entrySet()
              .removeIf(f -> f.getKey().startsWith("_sum.") && f.getValue().signum() == 0);
          Map<String, Value> shown = new LinkedHashMap<>();
          figures.forEach(
              (name, figure) ->
                  shown.put(
                      name,
                      new Value.Simple(
                          AttributeType.N, figure.stripTrailingZeros().toPlainString())));
          Map<String, Value> item = new HashMap<>(shown);
          item.putAll(RowKey.of(key).attributes(layout.primary(), Value.FORM));
          if (layout.typeAttribute() != null) {
            item.put(layout.typeAttribute(), Value.string(aggregate.name()));
          }
          item.put(Bookkeeping.REV, Value.string(SampleTable.REV));
          totals.add(new SampleRow(aggregate.source(), aggregate.name(), ROLE, item, shown));
        });
    return totals;
  }

  private static void add(
      AggregateLayout aggregate, Values value, Map<String, BigDecimal> figures) {
    figures.merge("_count", BigDecimal.ONE, BigDecimal::add);
    Set<String> attributes = new TreeSet<>(aggregate.summed());
    attributes.addAll(aggregate.extremes());
    for (String attribute : attributes) {
      String text = value.text(attribute);
      if (text == null) {
        continue;
      }
      BigDecimal number = new BigDecimal(text);
      figures.merge("_count." + attribute, BigDecimal.ONE, BigDecimal::add);
      figures.merge("_sum." + attribute, number, BigDecimal::add);
      if (aggregate.extremes().contains(attribute)) {
        figures.merge("_min." + attribute, number, BigDecimal::min);
        figures.merge("_max." + attribute, number, BigDecimal::max);
      }
    }
  }
}
