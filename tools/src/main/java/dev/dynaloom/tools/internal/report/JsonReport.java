package dev.dynaloom.tools.internal.report;

import static dev.dynaloom.tools.internal.value.JsonText.object;
import static dev.dynaloom.tools.internal.value.JsonText.orNull;

import com.google.gson.JsonNull;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.processor.internal.plan.IndexCount;
import dev.dynaloom.tools.internal.compare.BaseReport;
import dev.dynaloom.tools.internal.compare.Choices;
import dev.dynaloom.tools.internal.compare.Difference;
import dev.dynaloom.tools.internal.cost.CallCost;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.cost.PartitionLoad;
import dev.dynaloom.tools.internal.cost.Saving;
import dev.dynaloom.tools.internal.cost.Touch;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.sample.SampleRow;
import dev.dynaloom.tools.internal.value.JsonText;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The report for scripts, with figures unrounded. docs/report.md describes its fields. */
final class JsonReport {
  private final DesignUnderLoad design;
  private final Estimate estimate;

  private JsonReport(DesignUnderLoad design, Estimate estimate) {
    this.design = design;
    this.estimate = estimate;
  }

  static String write(
      DesignUnderLoad design,
      Estimate estimate,
      Report report,
      Choices choices,
      @Nullable Difference difference) {
    return JsonText.write(new JsonReport(design, estimate).tree(report, choices, difference));
  }

  private Map<String, Object> tree(
      Report report, Choices choices, @Nullable Difference difference) {
    return object(
        "format", BaseReport.FORMAT,
        "table", report.table(),
        "root", design.model().root().qualifiedName(),
        "keys", keys(design.layout().primary()),
        "indexes", design.layout().indexes().stream().map(JsonReport::index).toList(),
        "globalIndexes", globalIndexes(design.plan().indexCount()),
        "kinds", design.layout().types().stream().flatMap(JsonReport::kinds).toList(),
        "references", design.layout().types().stream().flatMap(JsonReport::references).toList(),
        "patterns", report.patterns().stream().map(this::pattern).toList(),
        "writes", writes(),
        "findings", report.verdict().findings(),
        "changes", report.verdict().changes(),
        "notes", report.verdict().notes(),
        "unfinished",
            report.unfinished() == null
                ? JsonNull.INSTANCE
                : JsonChanges.unfinished(report.unfinished()),
        "tenants", report.tenants() == null ? JsonNull.INSTANCE : tenants(report.tenants()),
        "cost", estimate.isPriced() ? cost() : JsonNull.INSTANCE,
        "savings", estimate.savings().stream().map(JsonReport::saving).toList(),
        "alternatives", choices,
        "comparison", difference == null ? JsonNull.INSTANCE : JsonChanges.comparison(difference),
        "partitions", estimate.partitions().stream().map(JsonReport::partition).toList(),
        "assumptions", report.cost().assumptions(),
        "lock", design.plan().lock().text(),
        "rows", design.samples().stream().map(row -> JsonText.item(row.item())).toList());
  }

  private static Map<String, Object> globalIndexes(IndexCount count) {
    return object(
        "used", count.used(),
        "lowerBound", count.lowerBound(),
        "planned", count.planned());
  }

  private static Map<String, Object> index(IndexLayout index) {
    Map<String, Object> entry = object("name", index.name(), "kind", index.kind());
    entry.putAll(keys(index));
    entry.putAll(object("projection", index.projection(), "included", index.included()));
    return entry;
  }

  private static Map<String, Object> keys(IndexLayout index) {
    return object("partitionKey", index.partition(), "sortKey", index.sort());
  }

  private static Stream<Map<String, Object>> kinds(TypeLayout type) {
    return type.rows().stream()
        .map(
            row ->
                object(
                    "kind", row.kind(),
                    "type", type.name(),
                    "role", row.role(),
                    "keys", row.placements().stream().map(JsonReport::placement).toList()));
  }

  private static Stream<Map<String, Object>> references(TypeLayout type) {
    return type.parents().stream()
        .map(
            parent ->
                object(
                    "type", type.name(),
                    "attributes", parent.attributes(),
                    "parent", parent.node(),
                    "copies", parent.copies().stream().map(Reference.Copy::attribute).toList(),
                    "eventual", parent.eventual(),
                    "totals", parent.totals().stream().map(Reference.Total::attribute).toList()));
  }

  private static Map<String, Object> placement(Placement keys) {
    return object(
        "index", orNull(keys.index()),
        "partition", keys.partition().stream().map(KeyTemplate::display).toList(),
        "sort", keys.sort().stream().map(KeyTemplate::display).toList(),
        "when", keys.when().equals(When.ALWAYS) ? JsonNull.INSTANCE : keys.when().toString());
  }

  private Map<String, Object> pattern(PatternEntry pattern) {
    CallCost cost =
        estimate.calls().stream()
            .filter(call -> call.operation().name().equals(pattern.name()))
            .findFirst()
            .orElseThrow();
    Example example = pattern.example();
    CodeSpan filter = pattern.filter();
    boolean scan = cost.operation().kind() == ApiOperation.Kind.SCAN;
    Map<String, Object> entry =
        object(
            "name", pattern.name(),
            "operation", pattern.request(),
            "index", orNull(cost.operation().index()),
            "keyCondition", scan ? JsonNull.INSTANCE : pattern.keyCondition().toString(),
            "filter", filter == null ? JsonNull.INSTANCE : filter.toString(),
            "consistency", pattern.consistency(),
            "items", cost.items(),
            "reason", pattern.reason(),
            "proved", pattern.proved(),
            "example", example == null ? JsonNull.INSTANCE : example(example));
    entry.putAll(figures(cost));
    return entry;
  }

  /** Its rows are given by their positions among the sample rows. */
  private Map<String, Object> example(Example example) {
    var positions = new IdentityHashMap<SampleRow, Integer>();
    design.samples().forEach(row -> positions.put(row, positions.size()));
    return object(
        "keyCondition",
        example.condition().text(),
        "rows",
        example.rows().stream().map(positions::get).toList());
  }

  private List<Map<String, Object>> writes() {
    return estimate.calls().stream()
        .filter(call -> !call.operation().kind().isRead())
        .map(this::write)
        .toList();
  }

  private Map<String, Object> write(CallCost cost) {
    Map<String, Object> entry =
        object("name", cost.operation().name(), "operation", cost.request());
    entry.putAll(figures(cost));
    entry.put("touches", cost.touches().stream().map(JsonReport::touch).toList());
    return entry;
  }

  private static Map<String, Object> touch(Touch touch) {
    return object(
        "action", touch.action(),
        "index", orNull(touch.index()),
        "what", touch.what(),
        "rows", touch.rows(),
        "bytes", touch.bytes(),
        "units", touch.units());
  }

  private Map<String, Object> figures(CallCost cost) {
    return object(
        "call", cost.operation().call(),
        "requests", cost.requests(),
        "readUnits", cost.readUnits(),
        "writeUnits", cost.writeUnits(),
        "rate", estimate.rate(cost),
        "onDemand", estimate.onDemand(cost),
        "provisioned", estimate.provisioned(cost));
  }

  private Map<String, Object> cost() {
    return object(
        "onDemand", estimate.onDemandTotal(),
        "provisioned", estimate.provisionedTotal(),
        "storage", estimate.storageCost(),
        "storedBytes", Math.round(estimate.storedBytes(index -> true)),
        "budget", orNull(design.workload().budget()));
  }

  private Map<String, Object> tenants(TenantsSection section) {
    return object(
        "types", section.types(),
        "largestBytes", Math.round(estimate.largestTenantsBytes()),
        "crossings", section.crossings(),
        "keys", section.keys().stream().map(JsonReport::sharedKeys).toList());
  }

  private static Map<String, Object> sharedKeys(TenantsSection.SharedKeys keys) {
    return object(
        "type", keys.label().name(),
        "index", orNull(keys.index()),
        "partition", keys.partition().text());
  }

  private static Map<String, Object> saving(Saving saving) {
    return object(
        "patterns", saving.patterns(),
        "index", orNull(saving.index()),
        "dollars", orNull(saving.dollars()));
  }

  private static Map<String, Object> partition(PartitionLoad load) {
    return object(
        "index", orNull(load.index()),
        "key", load.key(),
        "tenant", load.ofTenant(),
        "readUnits", load.reads(),
        "writeUnits", load.writes(),
        "bytes", Math.round(load.bytes()));
  }
}
