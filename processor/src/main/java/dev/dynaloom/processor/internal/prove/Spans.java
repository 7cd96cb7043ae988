package dev.dynaloom.processor.internal.prove;

import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.layout.PatternLayout;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Holds keys against the stretch of a partition that a collection reads, by their fixed text. */
final class Spans {
  private Spans() {}

  /** Whether the pattern has a span, and no row with these keys is in it. */
  static boolean leavesOut(PatternLayout pattern, List<PossibleKeys> keys) {
    return pattern.span() != null && !pattern.span().meets(sortKey(pattern, keys).lead());
  }

  /**
   * Returns one of the sort keys, unless all are sure to be in the pattern's span or it has none.
   */
  static Optional<String> missed(PatternLayout pattern, List<PossibleKeys> keys) {
    PatternLayout.Span span = pattern.span();
    if (span == null) {
      return Optional.empty();
    }
    String lead = sortKey(pattern, keys).lead();
    boolean inside =
        Text.compare(span.from(), lead) <= 0
            && Text.compare(lead, span.to()) < 0
            && !span.to().startsWith(lead);
    return inside
        ? Optional.empty()
        : Optional.of(Samples.key(sortKey(pattern, keys), Map.of(), false));
  }

  private static PossibleKeys sortKey(PatternLayout pattern, List<PossibleKeys> keys) {
    return keys.get(pattern.partition().size());
  }
}
