package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.processor.internal.model.TableModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/**
 * What lies between the locks of two branches, however many builds led from one to the other.
 *
 * @param changes the worst first
 * @param revised the types that are new, or have another revision
 * @param diverged the types whose later layout was not made on top of the earlier one
 */
public record LockSpan(List<LockChange> changes, Set<String> revised, List<String> diverged) {

  /** The later lock is the one that pins the layout. */
  public static LockSpan between(Lock earlier, Lock later, TableModel model, Layout layout) {
    Baseline baseline = new Baseline(earlier, model, wasFinished(earlier, later));
    List<LockChange> changes = new ArrayList<>(baseline.finished());
    changes.addAll(baseline.changes());
    changes.addAll(LockDiff.between(baseline.lock(), later, model, layout));
    changes.sort(Comparator.comparing(LockChange::impact).reversed());

    Set<String> revised = new TreeSet<>();
    List<String> diverged = new ArrayList<>();
    later
        .types()
        .forEach(
            (name, type) -> {
              Lock.Type before = earlier.types().get(name);
              if (before != null && !follows(before, type)) {
                diverged.add(name);
                revised.add(name);
              } else if (before == null || before.stamp().revision() != type.stamp().revision()) {
                revised.add(name);
              }
            });
    return new LockSpan(changes, revised, diverged);
  }

  /** What a pattern does until its keys are backfilled, as a sentence. */
  public static String meanwhile(PatternLayout pattern) {
    return Meanwhile.of(pattern);
  }

  /** Only finishing drops leaving keys, and only it makes old rows unreadable. */
  private static boolean wasFinished(Lock earlier, Lock later) {
    return earlier.types().entrySet().stream()
        .anyMatch(
            entry -> {
              Lock.Type before = entry.getValue();
              Lock.Type after = later.types().get(entry.getKey());
              return after != null
                  && (after.upgrades().oldestReadable() > before.upgrades().oldestReadable()
                      || before
                          .movableKeys()
                          .anyMatch(old -> old.leaving() && !hasKeys(after, old)));
            });
  }

  private static boolean hasKeys(Lock.Type type, Lock.Keys old) {
    return type.movableKeys()
        .anyMatch(
            keys -> Objects.equals(keys.index(), old.index()) && Likeness.sameKeys(old, keys));
  }

  private static boolean follows(Lock.Type before, Lock.Type after) {
    int revision = before.stamp().revision();
    return after
            .stamp()
            .fingerprintsByRevision()
            .entrySet()
            .containsAll(before.stamp().fingerprintsByRevision().entrySet())
        && (after.stamp().revision() > revision
            || (after.stamp().revision() == revision && Likeness.sameRows(before, after)));
  }
}
