package dev.dynaloom.processor.internal.plan.match;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Indexes;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.key.KeySuitability;
import dev.dynaloom.processor.internal.plan.key.Need;
import dev.dynaloom.processor.internal.plan.key.Widths;
import java.util.Collection;
import java.util.List;
import java.util.Objects;

/** Finds the patterns with {@code ownIndex} that the lock has already given one. */
record OwnIndexes(Indexes indexes, Lock lock, Collection<TypeDraft> drafts) {
  /** Serves them, and takes their indexes out of the other needs' reach. */
  void claim() {
    for (TypeDraft draft : drafts) {
      for (Need need : draft.needs) {
        if (indexes.givesOwnIndex(need)) {
          draft.keys.stream()
              .filter(key -> isItsOwn(key, need))
              .findFirst()
              .ifPresent(key -> claim(draft, need, key));
        }
      }
    }
  }

  private void claim(TypeDraft draft, Need need, Key key) {
    draft.served.put(need, key);
    indexes.reserve(Objects.requireNonNull(key.index()));
  }

  private boolean isItsOwn(Key key, Need need) {
    String index = key.index();
    return index != null
        && indexes.isOpen(index)
        && !indexes.permanent().contains(index)
        && KeySuitability.serves(key, need, indexes)
        && drafts.stream()
            .flatMap(draft -> draft.needs.stream())
            .noneMatch(
                other -> !other.equals(need) && index.equals(lock.patterns().get(other.name())))
        && !isNeedlesslyWhole(index, need);
  }

  /** Whether a new index would project less, so that one move is the last. */
  private boolean isNeedlesslyWhole(String index, Need need) {
    Widths widths = indexes.widths();
    int projected = lock.indexes().stream().mapToInt(each -> each.included().size()).sum();
    return indexes.get(index).projection() == IndexLayout.Projection.ALL
        && widths.canBeNarrow(need)
        && projected + widths.projected(List.of(need)).size() <= Widths.MAX_PER_TABLE;
  }
}
