package dev.dynaloom.tools.internal.report;

import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.processor.internal.lock.LeavingKeys;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Upgrade;
import dev.dynaloom.tools.internal.cost.Amounts;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.cost.Surcharge;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What waits for the {@code finish} goal, and what it costs meanwhile.
 *
 * @param surcharge null if it cannot be worked out
 */
public record UnfinishedSection(
    List<OldKeys> keys,
    List<OldFields> upgrades,
    List<StandIn> standIns,
    List<ExtraLine> writes,
    @Nullable Surcharge surcharge) {

  /** Keys that are written only for older code. */
  public record OldKeys(
      Label label, String kind, @Nullable String index, CodeSpan partition, CodeSpan sort) {
    public String place() {
      return requireNonNullElse(index, "table");
    }
  }

  /** An upgrade, with the attributes that are stored only for older code. */
  public record OldFields(Label label, String converter, List<String> attributes) {
    public String stored() {
      return attributes.isEmpty() ? "a digest" : String.join(", ", attributes) + " and a digest";
    }
  }

  /** Older keys that answer a pattern until its backfill is complete. */
  public record StandIn(String pattern, @Nullable String index, boolean fetches, double readUnits) {
    public String source() {
      return requireNonNullElse(index, "the table") + (fetches ? " and a batch get" : "");
    }

    public String units() {
      return Amounts.counted(readUnits, "read unit");
    }
  }

  /** What one write takes more. */
  public record ExtraLine(Prose name, String readUnits, String writeUnits) {}

  /** Returns null if nothing waits. */
  static @Nullable UnfinishedSection of(DesignUnderLoad design, Estimate estimate) {
    List<OldKeys> keys = design.plan().leaving().stream().map(old -> keys(design, old)).toList();
    List<OldFields> upgrades = new ArrayList<>();
    for (ItemType item : design.model().items()) {
      for (Upgrade upgrade : item.upgrades()) {
        upgrades.add(
            new OldFields(
                Label.of(design, item.typeName()),
                upgrade.converter().simpleName(),
                upgrade.sources().stream().map(Field::attribute).toList()));
      }
    }
    List<StandIn> standIns = new ArrayList<>();
    for (ApiOperation query : design.operations()) {
      for (PatternLayout old :
          query.pattern() == null ? List.<PatternLayout>of() : query.pattern().standIns()) {
        standIns.add(
            new StandIn(
                query.name(),
                old.index(),
                old.fetches(),
                estimate.onStandIn(query, old).readUnits()));
      }
    }
    if (keys.isEmpty() && upgrades.isEmpty() && standIns.isEmpty()) {
      return null;
    }
    Surcharge surcharge = Surcharge.of(design, estimate).orElse(null);
    return new UnfinishedSection(
        keys, upgrades, standIns, writes(new Addresses(design), surcharge), surcharge);
  }

  /** A sentence. */
  public String meanwhile() {
    if (surcharge == null) {
      return "The table cannot be planned without them, so their cost is unknown.";
    }
    Double dollars = surcharge.dollars();
    if (dollars == null) {
      return "Counts and rates in the workload would show what that costs a month.";
    }
    return "Meanwhile they cost "
        + Amounts.dollars(Math.max(0, dollars))
        + " a month and take "
        + Amounts.bytes(Math.max(0, surcharge.bytes()))
        + ", which this report's totals include.";
  }

  private static List<ExtraLine> writes(Addresses addresses, @Nullable Surcharge surcharge) {
    return surcharge == null
        ? List.of()
        : surcharge.writes().stream()
            .map(
                extra ->
                    new ExtraLine(
                        addresses.of(extra.name()),
                        Amounts.number(extra.readUnits()),
                        Amounts.number(extra.writeUnits())))
            .toList();
  }

  public boolean hasWrites() {
    return !writes().isEmpty();
  }

  private static OldKeys keys(DesignUnderLoad design, LeavingKeys old) {
    return new OldKeys(
        Label.of(design, old.type()),
        old.kind(),
        old.keys().index(),
        RowsSection.templates(old.keys().partition()),
        RowsSection.templates(old.keys().sort()));
  }
}
