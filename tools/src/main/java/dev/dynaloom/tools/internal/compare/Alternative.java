package dev.dynaloom.tools.internal.compare;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Another declaration of a pattern, and what the whole table would cost a month with it.
 *
 * @param annotation replaces the pattern's own
 * @param declaration the record that it returns, which goes inside the annotated type; null if it
 *     needs none
 * @param total once the change is finished
 * @param difference from the design as it is, also finished
 * @param meanwhile the total while the old keys are still written
 * @param backfill null if stored rows need none
 * @param tradeOffs sentences on what it gains and gives up besides money
 */
public record Alternative(
    Kind kind,
    String annotation,
    @Nullable String declaration,
    double total,
    double difference,
    double meanwhile,
    @Nullable BackfillPrice backfill,
    List<String> tradeOffs) {

  /** What is changed. */
  public enum Kind {
    OWN_INDEX,
    NARROWER_RETURNS,
    LOOKUP_ROW
  }
}
