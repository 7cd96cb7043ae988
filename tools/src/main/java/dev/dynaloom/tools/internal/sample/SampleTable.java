package dev.dynaloom.tools.internal.sample;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.ItemSize;
import dev.dynaloom.internal.rows.OwnedRows;
import dev.dynaloom.internal.rows.Row;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.tools.internal.value.Value;
import dev.dynaloom.tools.internal.workload.Workload;
import dev.dynaloom.tools.internal.workload.WorkloadProblem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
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
  private final TableModel model;
  private final FieldExamples examples;
  private final SampleTies ties;
  private final Map<RowKey, SampleRow> rows = new LinkedHashMap<>();
  private long bytes;

  private SampleTable(TableModel model, Layout layout, FieldExamples examples, SampleTies ties) {
    this.model = model;
    this.examples = examples;
    this.layout = layout;
    this.ties = ties;
  }

  /** Returns the rows in key order, and reports the workload's samples that cannot be stored. */
  public static List<SampleRow> rows(
      TableModel model, Layout layout, Workload workload, Diagnostics diagnostics) {
    Map<String, List<Workload.Sample>> samples = SampleValues.of(model, workload);
    FieldExamples examples = new FieldExamples(model, workload);
    while (!diagnostics.hasErrors()) {
      SampleTable table = new SampleTable(model, layout, examples, new SampleTies(layout, samples));
      if (table.storeAll(samples, diagnostics)) {
        return table.completed();
      }
    }
    return List.of();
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

  /**
   * Returns whether every sample fits. A made-up one that does not is taken from the samples, and
   * the table must then be made again, since others may refer to it.
   */
  private boolean storeAll(Map<String, List<Workload.Sample>> samples, Diagnostics diagnostics) {
    boolean allFit = true;
    for (var ofType : samples.entrySet()) {
      TypeLayout type = layout.type(ofType.getKey());
      for (Iterator<Workload.Sample> each = ofType.getValue().iterator(); each.hasNext(); ) {
        Workload.Sample sample = each.next();
        boolean given = !sample.location().equals(Location.NONE);
        String obstacle;
        try {
          obstacle = store(type, new LinkedHashMap<>(sample.attributes()));
        } catch (KeyException e) {
          obstacle = e.getMessage();
        }
        allFit &= obstacle == null;
        if (obstacle != null && given) {
          diagnostics.report(WorkloadProblem.BAD_SAMPLE, sample.location(), type.name(), obstacle);
        } else if (obstacle != null) {
          each.remove();
        } else if (given && bytes > MAX_MEGABYTES << 20) {
          diagnostics.report(
              WorkloadProblem.TOO_MANY, sample.location(), MAX_MEGABYTES, "MB of sample rows");
          return false;
        }
      }
    }
    return allFit;
  }

  private List<SampleRow> completed() {
    for (SampleRow row : rows.values()) {
      if (row.role().equals("main")) {
        ties.count(layout.type(row.type()), row.value(), rows);
      }
    }
    layout.catalogue().forEach(this::addCatalogueRow);
    List<SampleRow> all = new ArrayList<>(rows.values());
    layout.aggregates().forEach(each -> all.addAll(SampleTotals.of(layout, each, rows.values())));
    return all.stream().map(this::tidied).sorted(SampleRow.orderOf(layout.primary())).toList();
  }

  /** Returns what stands in the way, or null once the value is stored. */
  private @Nullable String store(TypeLayout type, Map<String, Value> value) {
    String obstacle = ties.fill(type, value);
    if (obstacle != null) {
      return obstacle;
    }
    Map<String, Value> bothForms = new LinkedHashMap<>(value);
    type.upgrades()
        .forEach(
            upgrade -> bothForms.putAll(examples.oldForm(model.named(type.name()), upgrade, 0)));
    List<Row<Value>> created = created(layout, type, bothForms, REV);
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
    return null;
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
