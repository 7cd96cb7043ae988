package dev.dynaloom.tools.internal.report;

import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.processor.internal.lock.LockChange;
import dev.dynaloom.tools.internal.compare.BackfillPrice;
import dev.dynaloom.tools.internal.compare.Difference;
import dev.dynaloom.tools.internal.cost.Amounts;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a change costs, against the base branch.
 *
 * @param summary sentences that a reviewer can stop after
 * @param cautions sentences on why the figures may mislead
 * @param shape a sentence for each table, index and pattern that is added, removed or moved
 * @param costs the totals, then their largest differences
 * @param backfill null if no migration is needed
 * @param notices what the lock says of each change, the worst first
 */
public record ComparisonSection(
    String summary,
    List<String> cautions,
    List<String> shape,
    List<Line> costs,
    @Nullable Backfill backfill,
    List<Verdict.LockChange> notices) {
  /** A comment on a pull request has a limit. The JSON has everything. */
  private static final int MOST_LISTED = 40;

  private static final int COSTS_SHOWN = 8;

  /** Dollars a month. */
  public record Line(String name, String before, String after, String difference, boolean total) {}

  /**
   * The migration.
   *
   * @param passes the ways to estimate one pass; empty without counts
   */
  public record Backfill(String summary, List<Pass> passes) {
    public boolean hasPasses() {
      return !passes.isEmpty();
    }
  }

  /** One estimate of a pass. */
  public record Pass(
      String basis, String rows, String readUnits, String writeUnits, String dollars) {}

  public boolean hasCosts() {
    return !costs.isEmpty();
  }

  public boolean hasNotices() {
    return !notices.isEmpty();
  }

  static ComparisonSection of(Difference change, Workload.Deployment billing) {
    List<Verdict.LockChange> notices =
        change.stored().changes().stream().map(ComparisonSection::notice).toList();
    return new ComparisonSection(
        summary(change, billing),
        cautions(change),
        capped(shape(change), more -> more),
        costs(change),
        change.backfill() == null ? null : backfill(change.backfill()),
        capped(
            notices,
            more ->
                new Verdict.LockChange(notices.get(MOST_LISTED).impact() + " or less", more, "")));
  }

  static Verdict.LockChange notice(LockChange change) {
    return new Verdict.LockChange(change.impact().label(), change.what(), change.consequence());
  }

  private static String summary(Difference change, Workload.Deployment billing) {
    String monthly =
        monthly(change, " a month, " + (billing.provisioned() ? "provisioned" : "on demand"));
    if (change.newTable()) {
      return "The table is new. " + monthly;
    }
    boolean breaks =
        change.stored().changes().stream()
            .anyMatch(each -> each.impact() == LockChange.Impact.BREAKING);
    return monthly + " " + migration(change) + (breaks ? " Stored rows would break." : "");
  }

  private static String monthly(Difference change, String unit) {
    Double before = change.before();
    Double after = change.after();
    if (after == null) {
      return "Its monthly cost is unknown, as the workload gives no counts or rates.";
    }
    String costs = "It costs " + Amounts.dollars(after) + unit;
    if (change.newTable()) {
      return costs + ".";
    }
    if (before == null) {
      return costs + "; the base branch has no counts or rates to compare with.";
    }
    return costs
        + (Amounts.dollars(before).equals(Amounts.dollars(after))
            ? ", as before."
            : ", in place of "
                + Amounts.dollars(before)
                + " ("
                + Amounts.moreDollars(after - before)
                + ").")
        + (change.finished() == null
            ? ""
            : " Once finished it costs " + Amounts.dollars(change.finished()) + ".");
  }

  private static String migration(Difference change) {
    BackfillPrice price = change.backfill();
    if (price == null) {
      return change.stored().byKeysAlone() ? "No keys need a backfill." : "It needs no backfill.";
    }
    if (price.types().isEmpty()) {
      return "A migration adds "
          + String.join(" and ", price.newIndexes())
          + ", and rewrites no row.";
    }
    return price.counted() == null
        ? "It needs a backfill."
        : "Its backfill costs up to "
            + Amounts.dollars(price.counted().dollars())
            + " a pass"
            + price.plus()
            + ".";
  }

  private static List<String> cautions(Difference change) {
    List<String> all = new ArrayList<>();
    if (!change.stored().diverged().isEmpty()) {
      all.add(
          "This branch's lock does not follow the base's for "
              + String.join(", ", change.stored().diverged())
              + ", so a migration may not do what is listed here. Merge the base branch, take its lock, and accept the change again.");
    }
    if (change.stored().byKeysAlone()) {
      all.add(
          "Dynaloom 0.1.0 wrote the base report. Its estimates may differ, and it holds no lock, so only changed keys are found. For the other changes, put the base's lock file beside it.");
    }
    return all;
  }

  private static List<String> shape(Difference change) {
    List<String> all = new ArrayList<>();
    for (Difference.RemovedTable gone : change.removedTables()) {
      all.add(
          "Removes the table "
              + gone.table()
              + (gone.dollars() == null
                  ? ""
                  : ", which cost " + Amounts.dollars(gone.dollars()) + " a month")
              + ". Its data stays until you delete it.");
    }
    change.addedIndexes().forEach(index -> all.add("Adds the index " + index + "."));
    change.removedIndexes().forEach(index -> all.add("Removes the index " + index + "."));
    for (Difference.Moved pattern : change.patterns()) {
      if (pattern.after() == null) {
        all.add("Removes the pattern " + pattern.name() + ".");
      } else if (pattern.before() == null) {
        all.add("Adds the pattern " + pattern.name() + ", in " + place(pattern.after()) + ".");
      } else {
        all.add(
            "Moves the pattern "
                + pattern.name()
                + " from "
                + place(pattern.before())
                + " to "
                + place(pattern.after())
                + ".");
      }
    }
    return all;
  }

  private static String place(String index) {
    return index.equals(Lock.TABLE) ? "the table" : index;
  }

  private static List<Line> costs(Difference change) {
    Double before = change.before();
    if (before == null || change.after() == null || change.costs().isEmpty()) {
      return List.of();
    }
    List<Line> lines = new ArrayList<>();
    lines.add(line("Total", before, change.after(), true));
    if (change.finished() != null) {
      lines.add(line("Total once finished", before, change.finished(), true));
    }
    for (Difference.Cost cost : change.costs().stream().limit(COSTS_SHOWN).toList()) {
      boolean otherRate = cost.otherRate() && cost.before() > 0 && cost.after() > 0;
      lines.add(
          line(
              cost.name() + (otherRate ? ", at another rate" : ""),
              cost.before(),
              cost.after(),
              false));
    }
    return lines;
  }

  private static Line line(String name, double before, double after, boolean total) {
    return new Line(
        name,
        Amounts.dollars(before),
        Amounts.dollars(after),
        Amounts.moreDollars(after - before),
        total);
  }

  private static Backfill backfill(BackfillPrice price) {
    List<String> steps = new ArrayList<>();
    if (!price.newIndexes().isEmpty()) {
      steps.add("adds " + String.join(" and ", price.newIndexes()));
    }
    if (!price.types().isEmpty()) {
      steps.add(
          "scans the table to bring the rows of "
              + String.join(", ", price.types())
              + " up to date");
    }
    List<Pass> passes = new ArrayList<>();
    if (price.counted() != null) {
      passes.add(pass("By the counts of the changed types", price.counted()));
    }
    if (price.planned() != null) {
      passes.add(
          pass("By migrate().plan(), which takes every row for a changed one", price.planned()));
    }
    return new Backfill(
        "A migration "
            + String.join(", and ", steps)
            + "."
            + (price.counted() == null
                ? " For its price, give each of those types a count in the workload."
                : ""),
        passes);
  }

  private static Pass pass(String basis, BackfillPrice.Pass pass) {
    return new Pass(
        basis,
        Amounts.number((double) pass.rows()),
        Amounts.number((double) pass.readUnits()),
        Amounts.number((double) pass.writeUnits()),
        Amounts.dollars(pass.dollars()));
  }

  private static <T> List<T> capped(List<T> all, Function<String, T> rest) {
    return all.size() <= MOST_LISTED
        ? all
        : Stream.concat(
                all.stream().limit(MOST_LISTED),
                Stream.of(
                    rest.apply(
                        "And " + (all.size() - MOST_LISTED) + " more, which report.json lists.")))
            .toList();
  }
}
