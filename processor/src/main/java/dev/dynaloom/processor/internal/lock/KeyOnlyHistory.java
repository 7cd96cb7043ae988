package dev.dynaloom.processor.internal.lock;

import java.util.List;
import java.util.Set;

/**
 * What a change of a type means for its key-only fields outside the id.
 *
 * @param lock the one that has the later type
 */
record KeyOnlyHistory(Lock lock, Lock.Type before, Lock.Type type) {

  /** The later type, with the revision since which each index has held each field. */
  Lock.Type dated() {
    Lock.Type dated = type;
    for (String field : fields()) {
      dated = dated.mapKeys(new KeyOnlySources(before, field)::passAgeTo);
    }
    return dated;
  }

  /** The new fields that lie in a key attribute where stored rows have something else. */
  List<String> displacing() {
    Set<String> used = Likeness.indexAttributes(lock, before);
    return fields().stream()
        .filter(field -> !before.attributes().containsKey(StoredShape.step(field)))
        .filter(
            field ->
                new KeyOnlySources(type, field)
                    .keyAttributes(lock)
                    .anyMatch(name -> used.contains(name) || before.knows(name)))
        .toList();
  }

  /**
   * Older code leaves a new field out of a value's other rows. A finer key it leaves stale or
   * erases, and no other key can show that.
   */
  boolean outgrowsOldCode() {
    return !displacing().isEmpty() || fields().stream().anyMatch(this::outgrowsOldKeys);
  }

  private boolean outgrowsOldKeys(String field) {
    KeyOnlySources is = new KeyOnlySources(type, field);
    return before.hasOnlyInKeys(field)
        ? is.refines(new KeyOnlySources(before, field), before)
        : before.rows().size() > 1 || is.refines(is, before);
  }

  private List<String> fields() {
    return type.main().indexes().stream()
        .flatMap(keys -> keys.placement().inputs().stream())
        .distinct()
        .filter(input -> type.hasOnlyInKeys(input) && !type.id().contains(input))
        .toList();
  }
}
