package dev.dynaloom.processor.internal.plan.assemble;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.processor.internal.lock.LeavingKeys;
import dev.dynaloom.processor.internal.lock.Lock;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Decides which patterns keep their stand-ins: those that leaving keys can answer, and those that
 * have moved since the last finish. Any other is new, and no code has come to rely on it.
 *
 * @param old the lock that was found
 */
public record Moves(@Nullable Lock old, List<LeavingKeys> leaving) {

  public Layout settle(Layout layout) {
    return layout.withPatterns(
        layout.patterns().stream()
            .map(
                pattern ->
                    isMoving(pattern)
                        ? pattern
                        : pattern.withStandIns(
                            pattern.standIns().stream()
                                .filter(each -> hasSameKeys(each, pattern))
                                .toList()))
            .toList());
  }

  /** The names that the lock must record of a settled layout. */
  public static List<String> in(Layout layout) {
    return layout.patterns().stream()
        .filter(
            pattern -> pattern.standIns().stream().anyMatch(each -> !hasSameKeys(each, pattern)))
        .map(PatternLayout::name)
        .sorted()
        .toList();
  }

  private boolean isMoving(PatternLayout pattern) {
    if (old == null) {
      return false;
    }
    String place = old.patterns().get(pattern.name());
    return old.moving().contains(pattern.name())
        || pattern.standIns().stream().anyMatch(this::readsLeavingKeys)
        || (place != null
            && (old.lacksKeysOf(pattern)
                || !place.equals(Objects.requireNonNullElse(pattern.index(), Lock.TABLE))));
  }

  private boolean readsLeavingKeys(PatternLayout standIn) {
    return leaving.stream()
        .anyMatch(each -> standIn.kinds().contains(each.kind()) && standIn.reads(each.keys()));
  }

  /** Such a stand-in fetches what an upgrade has yet to store. */
  private static boolean hasSameKeys(PatternLayout standIn, PatternLayout pattern) {
    return Objects.equals(standIn.index(), pattern.index())
        && standIn.kinds().equals(pattern.kinds())
        && standIn.partition().equals(pattern.partition());
  }
}
