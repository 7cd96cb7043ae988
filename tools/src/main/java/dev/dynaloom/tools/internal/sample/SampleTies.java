package dev.dynaloom.tools.internal.sample;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.TypeKeys;
import dev.dynaloom.tools.internal.value.Value;
import dev.dynaloom.tools.internal.workload.Workload;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What sample values take from their nodes and parents, and what they add to them. */
public final class SampleTies {
  private final Layout layout;

  /** The entities' sample values, by the keys of their main rows. */
  private final Map<RowKey, Map<String, Value>> nodes = new HashMap<>();

  /** Takes all the samples beforehand, since parents and children can come in any order. */
  SampleTies(Layout layout, Map<String, List<Workload.Sample>> samples) {
    this.layout = layout;
    samples.forEach(
        (name, ofType) -> {
          TypeKeys keys = new TypeKeys(layout.primary(), layout.type(name));
          for (Workload.Sample sample : ofType) {
            try {
              nodes.putIfAbsent(
                  keys.mainKey(Value.FORM.values(sample.attributes())), sample.attributes());
            } catch (KeyException e) {
              // Storing the sample reports this.
            }
          }
        });
  }

  /** What a child's main row records of what it copied from its parent, and added to it. */
  public static Value receipt(Reference parent, Map<String, Value> child) {
    Map<String, Value> entries = new TreeMap<>();
    Map<String, BigDecimal> amounts = parent.amountsOf(Value.FORM.values(child));
    for (Reference.Total total : parent.totals()) {
      BigDecimal amount = amounts.get(total.attribute());
      if (amount != null) {
        entries.put(total.entry(), number(amount));
      }
    }
    if (parent.hasCopies()) {
      entries.put(Bookkeeping.COPY, Value.string(SampleTable.REV));
    }
    return new Value.MapOf(entries);
  }

  /**
   * Fills in a new value's copies, totals and receipts. Returns what stands in the way, or null.
   */
  @Nullable String fill(TypeLayout type, Map<String, Value> value) {
    type.having(TypeLayout.Trait.TOTAL).forEach(total -> value.put(total, Value.number(0)));
    for (Reference reference : type.references()) {
      RowKey key = nodeKey(reference, value);
      Map<String, Value> node = key == null ? Map.of() : nodes.get(key);
      if (node != null) {
        reference
            .copies()
            .forEach(
                copy -> value.compute(copy.attribute(), (name, old) -> node.get(copy.source())));
      } else if (reference.isCounted()) {
        return "its %s %s is not among the samples of %s"
            .formatted(reference.isEnd() ? "node" : "parent", key, reference.node());
      }
    }
    // Only now, since what a value adds may depend on any of its copies.
    for (Reference reference : type.references()) {
      if (reference.isEnd() && reference.hasCopies()) {
        value.put(Bookkeeping.receiptOf(reference), Value.string(SampleTable.REV));
      } else if (!reference.isEnd() && nodeKey(reference, value) != null) {
        value.put(Bookkeeping.receiptOf(reference), receipt(reference, value));
      }
    }
    return null;
  }

  /** Counts a stored value in the rows of its nodes and parents. */
  void count(TypeLayout type, Map<String, Value> value, Map<RowKey, SampleRow> rows) {
    Set<List<Object>> counted = new HashSet<>();
    for (Reference reference : type.references()) {
      RowKey key = nodeKey(reference, value);
      String counter = reference.counter();
      if (key != null && counter != null && counted.add(List.of(key, counter))) {
        SampleRow node = requireNonNull(rows.get(key));
        add(node.item(), counter, BigDecimal.ONE);
        add(node.item(), Bookkeeping.EDGES, BigDecimal.ONE);
        reference
            .amountsOf(Value.FORM.values(value))
            .forEach(
                (total, amount) -> {
                  add(node.item(), total, amount);
                  add(node.value(), total, amount);
                });
      }
    }
  }

  /** Returns null if the value names no parent. */
  private @Nullable RowKey nodeKey(Reference reference, Map<String, Value> value) {
    TypeLayout node = layout.type(reference.node());
    Values values = Value.FORM.values(value);
    if (!reference.isSetIn(values)) {
      return null;
    }
    return new TypeKeys(layout.primary(), node)
        .mainKey(
            attribute -> {
              int position = node.id().indexOf(attribute);
              return position < 0 ? null : values.text(reference.attributes().get(position));
            });
  }

  private static void add(Map<String, Value> row, String attribute, BigDecimal amount) {
    row.merge(
        attribute,
        number(amount),
        (old, more) -> number(new BigDecimal(old.display()).add(amount)));
  }

  private static Value number(BigDecimal number) {
    return new Value.Simple(AttributeType.N, number.stripTrailingZeros().toPlainString());
  }
}
