package dev.dynaloom.tools.internal.compare;

import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.processor.internal.lock.LockChange;
import dev.dynaloom.processor.internal.lock.LockReader;
import dev.dynaloom.processor.internal.lock.LockSpan;
import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * What a branch asks of the rows that the base branch stored.
 *
 * @param changes in the lock's words, the worst first
 * @param revised the types that are new, or have another revision
 * @param diverged the types whose lock entry does not follow the base's
 * @param byKeysAlone whether the base's lock is unknown, so that only changes of keys are found
 */
public record StoredChange(
    List<LockChange> changes, Set<String> revised, List<String> diverged, boolean byKeysAlone) {
  static final StoredChange NONE = new StoredChange(List.of(), Set.of(), List.of(), false);

  static StoredChange of(BaseReport base, Outline outline, DesignUnderLoad design) {
    if (base.lock() == null) {
      return byKeys(base.outline(), outline, design);
    }
    LockUpdate update = design.plan().lock();
    Lock lock =
        LockReader.read(update.found().path(), update.text(), new Diagnostics()).orElseThrow();
    LockSpan span = LockSpan.between(base.lock(), lock, design.model(), design.layout());
    return new StoredChange(span.changes(), span.revised(), span.diverged(), false);
  }

  private static StoredChange byKeys(Outline was, Outline is, DesignUnderLoad design) {
    Set<String> revised = new TreeSet<>();
    List<LockChange> changes = new ArrayList<>();
    for (TypeLayout type : design.layout().types()) {
      Set<Outline.RowKeys> before = keysOf(was, type);
      if (!before.equals(keysOf(is, type))) {
        revised.add(type.name());
        if (!before.isEmpty()) {
          changes.add(otherKeys(design, type, before));
        }
      }
    }
    return new StoredChange(changes, revised, List.of(), true);
  }

  private static LockChange otherKeys(
      DesignUnderLoad design, TypeLayout type, Set<Outline.RowKeys> before) {
    Location place = design.item(type.name()).location();
    if (!before.contains(Outline.RowKeys.of(type, type.main(), type.main().key()))) {
      return new LockChange(
          LockChange.Impact.BREAKING,
          "The key of " + type.name() + " changes.",
          "Stored rows would keep the old key.",
          place);
    }
    Set<String> meanwhile = new LinkedHashSet<>();
    for (RowLayout row : type.rows()) {
      for (Placement keys : row.placements()) {
        if (!before.contains(Outline.RowKeys.of(type, row, keys))) {
          design.layout().patterns().stream()
              .filter(
                  pattern ->
                      pattern.kinds().contains(row.kind())
                          && pattern.reads(keys)
                          && !pattern.since().isEmpty())
              .forEach(pattern -> meanwhile.add(LockSpan.meanwhile(pattern)));
        }
      }
    }
    return new LockChange(
        LockChange.Impact.BACKFILL,
        type.name() + " gains or loses keys.",
        String.join(" ", meanwhile),
        place);
  }

  private static Set<Outline.RowKeys> keysOf(Outline outline, TypeLayout type) {
    return outline.keys().stream()
        .filter(keys -> keys.type().equals(type.name()))
        .collect(Collectors.toSet());
  }
}
