package dev.dynaloom.tools.internal.sample;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.ItemSize;
import dev.dynaloom.internal.rows.OwnedRows;
import dev.dynaloom.internal.rows.Row;
import dev.dynaloom.internal.rows.TypeKeys;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.tools.internal.value.Value;
import dev.dynaloom.tools.internal.workload.Workload;
import dev.dynaloom.tools.internal.workload.WorkloadProblem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The table as it would be after each sample value was created or linked. */
public final class SampleTable {
  /** Stands for the random token of a write. */
  public static final String REV = "sampleRev00";

  private static final String WRITTEN_AT = "2026-03-01T12:00:00.000000000Z";

  /** Samples are for people to read, and a report holds each row several times over. */
  private static final int MAX_MEGABYTES = 4;

  private final Layout layout;
  private final Diagnostics diagnostics;
  private final Map<RowKey, SampleRow> rows = new LinkedHashMap<>();
  private long bytes;

  private SampleTable(Layout layout, Diagnostics diagnostics) {
    this.layout = layout;
    this.diagnostics = diagnostics;
  }

  /** Returns the rows in key order, and reports the workload's samples that cannot be stored. */
  public static List<SampleRow> rows(
      TableModel model, Layout layout, Workload workload, Diagnostics diagnostics) {
    SampleTable table = new SampleTable(layout, diagnostics);
    for (var ofType : SampleValues.of(model, workload).entrySet()) {
      for (Workload.Sample sample : ofType.getValue()) {
        table.store(layout.type(ofType.getKey()), sample);
        if (table.bytes > MAX_MEGABYTES << 20 && !sample.location().equals(Location.NONE)) {
          diagnostics.report(
              WorkloadProblem.TOO_MANY, sample.location(), MAX_MEGABYTES, "MB of sample rows");
          return List.of();
        }
      }
    }
    layout.catalogue().forEach(table::addCatalogueRow);
    List<SampleRow> rows = new ArrayList<>(table.rows.values());
    layout
        .aggregates()
        .forEach(each -> rows.addAll(SampleTotals.of(layout, each, table.rows.values())));
    return rows.stream().map(table::tidied).sorted(SampleRow.orderOf(layout.primary())).toList();
  }

  /** Every row that creating the value writes: those it owns, and its first version. */
  public static List<Row<Value>> created(
      Layout layout, TypeLayout type, Map<String, Value> value, String rev) {
    OwnedRows<Value> owned = new OwnedRows<>(layout, type, Value.FORM);
    List<Row<Value>> created = new ArrayList<>(owned.of(value, rev));
    for (RowLayout history : type.rows(RowLayout.Role.HISTORY)) {
      Row<Value> version = requireNonNull(owned.copyRow(history, value));
      version.item().put(Bookkeeping.AT, Value.string(WRITTEN_AT));
      created.add(version);
    }
    return created;
  }

  private void store(TypeLayout type, Workload.Sample sample) {
    Map<String, Value> value = new LinkedHashMap<>(sample.attributes());
    String obstacle;
    try {
      obstacle = store(type, value);
    } catch (KeyException e) {
      obstacle = e.getMessage();
    }
    // A made-up sample that does not fit is simply left out.
    if (obstacle != null && !sample.location().equals(Location.NONE)) {
      diagnostics.report(WorkloadProblem.BAD_SAMPLE, sample.location(), type.name(), obstacle);
    }
  }

  /** Returns what stands in the way, or null once the value is stored. */
  private @Nullable String store(TypeLayout type, Map<String, Value> value) {
    List<Reference> ends = type.references();
    for (Reference end : ends) {
      SampleRow node = rows.get(nodeKey(end, value));
      if (node != null) {
        copyFrom(node, end, value);
      } else if (end.counter() != null) {
        return "its node " + nodeKey(end, value) + " is not among the samples of " + end.node();
      }
    }
    List<Row<Value>> created = created(layout, type, value, REV);
    for (Row<Value> row : created) {
      if (rows.containsKey(row.key())) {
        return "an earlier sample has the row " + row.key();
      }
    }
    OwnedRows<Value> owned = new OwnedRows<>(layout, type, Value.FORM);
    for (Row<Value> row : created) {
      boolean farEnd =
          type.isSymmetric()
              && !row.key().equals(owned.keyOf(row.layout(), Value.FORM.values(value)));
      String role = row.role().name().toLowerCase(Locale.ROOT);
      Map<String, Value> seen = farEnd ? owned.swapped(value) : value;
      bytes += ItemSize.of(row.item(), Value.FORM);
      rows.put(row.key(), new SampleRow(type.name(), row.layout().kind(), role, row.item(), seen));
    }
    count(ends, value);
    return null;
  }

  private static void copyFrom(SampleRow node, Reference end, Map<String, Value> value) {
    for (Reference.Copy copy : end.copies()) {
      value.compute(copy.attribute(), (name, old) -> node.value().get(copy.source()));
      value.put(Bookkeeping.receiptOf(end), Value.string(REV));
    }
  }

  private void count(List<Reference> ends, Map<String, Value> value) {
    Set<List<Object>> counted = new HashSet<>();
    for (Reference end : ends) {
      RowKey key = nodeKey(end, value);
      if (end.counter() != null && counted.add(List.of(key, end.counter()))) {
        Map<String, Value> node = requireNonNull(rows.get(key)).item();
        for (String counter : List.of(end.counter(), Bookkeeping.EDGES)) {
          node.merge(
              counter,
              Value.number(1),
              (old, one) -> Value.number(Long.parseLong(old.display()) + 1));
        }
      }
    }
  }

  private RowKey nodeKey(Reference end, Map<String, Value> edge) {
    TypeLayout node = layout.type(end.node());
    Values values = Value.FORM.values(edge);
    return new TypeKeys(layout.primary(), node)
        .mainKey(
            attribute -> {
              int position = node.id().indexOf(attribute);
              return position < 0 ? null : values.text(end.attributes().get(position));
            });
  }

  private void addCatalogueRow(Layout.CatalogueRow entry) {
    RowKey key = new RowKey(entry.partitionKey(), entry.sortKey());
    Map<String, Value> item = new HashMap<>(key.attributes(layout.primary(), Value.FORM));
    if (layout.typeAttribute() != null) {
      item.put(layout.typeAttribute(), Value.string(Bookkeeping.CATALOGUE_KIND));
    }
    Map<String, Value> name = Map.of(Bookkeeping.PREDICATE, Value.string(entry.predicate()));
    item.putAll(name);
    rows.put(key, new SampleRow("", Bookkeeping.CATALOGUE_KIND, "predicate", item, name));
  }

  private SampleRow tidied(SampleRow row) {
    Set<String> order = new LinkedHashSet<>();
    layout.primary().keys().forEach(key -> order.add(key.name()));
    layout.types().stream()
        .filter(type -> type.name().equals(row.type()))
        .forEach(type -> order.addAll(type.attributes()));
    order.addAll(new TreeSet<>(row.item().keySet()));
    Map<String, Value> item = new LinkedHashMap<>();
    order.forEach(name -> item.compute(name, (key, none) -> row.item().get(key)));
    return new SampleRow(row.type(), row.kind(), row.role(), item, row.value());
  }
}
