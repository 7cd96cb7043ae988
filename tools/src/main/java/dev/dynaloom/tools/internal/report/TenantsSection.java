package dev.dynaloom.tools.internal.report;

import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.layout.Tenants;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.tools.internal.cost.Amounts;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.cost.PartitionLoad;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.export.Crossing;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is a tenant's, how large the largest is, and what crosses tenants.
 *
 * @param largest sentences about the largest tenant
 */
public record TenantsSection(
    List<String> types,
    String largest,
    List<Calls> crossings,
    List<Way> ways,
    List<SharedKeys> keys) {

  /** The operations that cross in one way. */
  public record Calls(String how, List<String> operations) {}

  /** The same, for a reader. */
  public record Way(String how, Prose names) {}

  /** Where rows or index entries of a tenant's type lie among those of other tenants. */
  public record SharedKeys(Label label, @Nullable String index, CodeSpan partition) {
    public String place() {
      return requireNonNullElse(index, "table");
    }
  }

  /** Returns null if the table has no tenants. */
  static @Nullable TenantsSection of(DesignUnderLoad design, Estimate estimate) {
    List<TypeLayout> types =
        design.layout().types().stream().filter(type -> type.tenant() != null).toList();
    if (types.isEmpty()) {
      return null;
    }
    List<Calls> crossings = crossings(design);
    Addresses addresses = new Addresses(design);
    return new TenantsSection(
        types.stream().map(TypeLayout::name).toList(),
        largest(estimate),
        crossings,
        crossings.stream()
            .map(each -> new Way(each.how(), addresses.listed(each.operations())))
            .toList(),
        types.stream().flatMap(type -> sharedKeys(design, type)).distinct().toList());
  }

  public String summary() {
    return "These types belong to a tenant: " + String.join(", ", types) + ".";
  }

  public boolean isSealed() {
    return crossings.isEmpty() && keys.isEmpty();
  }

  private static String largest(Estimate estimate) {
    String size =
        estimate.largestTenantsBytes() == 0
            ? "Counts in the workload would show how much the largest tenant stores."
            : "The largest tenant stores " + Amounts.bytes(estimate.largestTenantsBytes()) + ".";
    return estimate.partitions().stream()
        .filter(load -> load.ofTenant() && load.heaviest() != null)
        .max(Comparator.comparingDouble(PartitionLoad::heat))
        .map(
            load ->
                size
                    + " At peak its busiest partition, "
                    + load.key()
                    + " in "
                    + requireNonNullElse(load.index(), "the table")
                    + ", takes "
                    + Amounts.percent(load.heat())
                    + " of what DynamoDB allows. The partition load below marks the others.")
        .orElse(size);
  }

  private static List<Calls> crossings(DesignUnderLoad design) {
    Map<Crossing, List<String>> names = new EnumMap<>(Crossing.class);
    for (ApiOperation operation : design.operations()) {
      Crossing crossing = Crossing.of(design, operation);
      if (crossing != null && crossing != Crossing.WHOLE_TABLE) {
        names.computeIfAbsent(crossing, absent -> new ArrayList<>()).add(operation.name());
      }
    }
    return names.entrySet().stream()
        .map(each -> new Calls(each.getKey().words(), each.getValue()))
        .toList();
  }

  private static Stream<SharedKeys> sharedKeys(DesignUnderLoad design, TypeLayout type) {
    return Stream.concat(
            type.rows().stream().flatMap(row -> row.placements().stream()),
            design.layout().aggregatesOver(type).stream()
                .flatMap(aggregate -> aggregate.indexes().stream()))
        .filter(keys -> Tenants.crosses(type, keys))
        .map(
            keys ->
                new SharedKeys(
                    Label.of(design, type.name()),
                    keys.index(),
                    RowsSection.templates(keys.partition())));
  }
}
