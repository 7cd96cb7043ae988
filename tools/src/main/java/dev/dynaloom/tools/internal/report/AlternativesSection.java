package dev.dynaloom.tools.internal.report;

import dev.dynaloom.tools.internal.compare.Alternative;
import dev.dynaloom.tools.internal.compare.BackfillPrice;
import dev.dynaloom.tools.internal.compare.Choices;
import dev.dynaloom.tools.internal.compare.CostlyPattern;
import dev.dynaloom.tools.internal.cost.Amounts;
import dev.dynaloom.tools.internal.cost.Estimate;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The costly patterns, and what the table would cost with each declared in another way.
 *
 * @param summary sentences that say what the figures are
 * @param untried a sentence on the costly patterns that were left out; empty if none was
 */
public record AlternativesSection(String summary, List<Entry> patterns, String untried) {
  private static final int UNTRIED_SHOWN = 10;

  /**
   * One pattern.
   *
   * @param name that of its operation
   * @param dollars what it costs a month now
   * @param options the cheapest first; empty if it can have none
   * @param ruledOut sentences on each alternative that it cannot have
   */
  public record Entry(
      String name, String place, String dollars, List<Option> options, List<String> ruledOut) {
    public boolean hasOptions() {
      return !options.isEmpty();
    }
  }

  /**
   * One alternative.
   *
   * @param total of the whole table, a month, once the change is finished
   * @param meanwhile the same until then
   * @param backfill its one-off cost, or a word
   * @param declaration a record to declare inside the annotated type, or null
   */
  public record Option(
      String label,
      String total,
      String difference,
      boolean saves,
      String meanwhile,
      String backfill,
      CodeSpan annotation,
      @Nullable CodeSpan declaration,
      List<String> tradeOffs) {}

  /** Returns null if no pattern is costly. */
  static @Nullable AlternativesSection of(Choices choices, Estimate estimate, int types) {
    if (choices.patterns().isEmpty() && choices.untried().isEmpty()) {
      return null;
    }
    return new AlternativesSection(
        choices.patterns().isEmpty() ? "" : summary(estimate),
        choices.patterns().stream().map(AlternativesSection::entry).toList(),
        untried(
            choices.untried(),
            choices.patterns().size() < Choices.Patience.REPORT.patterns(types)));
  }

  private static String summary(Estimate estimate) {
    return "A pattern's cost is that of its calls, and of writing and storing the keys that it reads. Each alternative gives the whole table's cost a month with that one change, against "
        + Amounts.dollars(estimate.settledTotal())
        + (estimate.settledTotal() == estimate.total()
            ? " now."
            : " once today's leaving keys are gone.");
  }

  private static String untried(List<String> names, boolean reportTriesMore) {
    if (names.isEmpty()) {
      return "";
    }
    int shown = Math.min(names.size(), UNTRIED_SHOWN);
    return "Costly, but left untried to save time: "
        + String.join(", ", names.subList(0, shown))
        + (shown < names.size() ? " and " + (names.size() - shown) + " more." : ".")
        + (reportTriesMore ? " The goal 'report' tries more than a build does." : "");
  }

  private static Entry entry(CostlyPattern pattern) {
    return new Entry(
        pattern.name(),
        Objects.requireNonNullElse(pattern.index(), "the table"),
        Amounts.dollars(pattern.dollars()),
        pattern.alternatives().stream().map(AlternativesSection::option).toList(),
        pattern.ruledOut().stream()
            .map(each -> label(each.kind()) + " is ruled out. " + each.reason())
            .toList());
  }

  private static Option option(Alternative alternative) {
    String difference = Amounts.moreDollars(alternative.difference());
    return new Option(
        label(alternative.kind()),
        Amounts.dollars(alternative.total()),
        difference,
        difference.startsWith("-"),
        Amounts.dollars(alternative.meanwhile()),
        backfill(alternative.backfill()),
        new CodeSpan(alternative.annotation()),
        alternative.declaration() == null ? null : new CodeSpan(alternative.declaration()),
        alternative.tradeOffs());
  }

  private static String backfill(@Nullable BackfillPrice price) {
    if (price == null) {
      return "none";
    }
    return price.counted() == null
        ? "needs a count"
        : "up to " + Amounts.dollars(price.counted().dollars()) + price.plus();
  }

  private static String label(Alternative.Kind kind) {
    return switch (kind) {
      case OWN_INDEX -> "Its own index";
      case NARROWER_RETURNS -> "A narrower returns";
      case LOOKUP_ROW -> "A lookup row";
    };
  }
}
