package dev.dynaloom.processor.internal.lock;

import java.util.Map;

/** Compares one type's references to parents, before and after. */
record ParentDiff(String child, Lock.Type before, Lock.Type after, ChangeCollector changes) {

  static final String GOES_STALE =
      " Older code sees it go stale once this code changes the original, so run repair() after a rollback.";

  /** A new type has no stored children, but its parents' rows may be older than what it asks. */
  static void ofNewType(Lock old, String child, Lock.Type type, ChangeCollector changes) {
    for (Lock.Parent parent : type.parents().values()) {
      if (parent.since().floor() > 0 && old.types().containsKey(parent.node())) {
        changes.backfill(
            parent.node() + " gets children of type " + child + " with copies or totals.",
            "A parent counts as written by this code once it has such a child."
                + (parent.totals().values().stream().anyMatch(total -> total.addedSince() > 0)
                    ? " Until a backfill, a total that was another field reads as absent, and if it is required, reading any "
                        + parent.node()
                        + " is refused."
                    : ""));
      }
    }
  }

  void compare() {
    for (String field :
        ChangeCollector.union(before.parents().keySet(), after.parents().keySet())) {
      Lock.Parent was = before.parents().get(field);
      Lock.Parent is = after.parents().get(field);
      String name = child + "." + field;
      if (is == null) {
        changes.backfill(
            name + " is no longer a reference.",
            "Parents keep their counts, and could not be deleted until a backfill has cleared those.");
      } else if (was == null) {
        changes.backfill(
            name + " now refers to " + is.node() + ".",
            "Stored children are not counted, so deleting any "
                + is.node()
                + " is refused until a backfill has counted them, which lists those whose parent is missing.");
        compareContents(Map.of(), Map.of(), is);
      } else if (!was.refersLike(is)) {
        changes.breaking(
            name
                + " changes from "
                + was.node()
                + was.attributes()
                + " to "
                + is.node()
                + is.attributes()
                + ".",
            "Stored children are counted at their old parents. Remove the reference and migrate, then add the new one.");
      } else {
        compareContents(was.copies(), was.totals(), is);
      }
    }
  }

  private void compareContents(
      Map<String, String> copies, Map<String, Lock.Total> totals, Lock.Parent is) {
    for (String attribute : ChangeCollector.union(copies.keySet(), is.copies().keySet())) {
      String source = is.copies().get(attribute);
      if (source == null && !after.copies().contains(attribute)) {
        changes.caution(
            child + "." + attribute + " is no longer a copy.",
            "Stored children keep their last value." + GOES_STALE);
      } else if (source != null && !source.equals(copies.get(attribute))) {
        changes.backfill(
            child + "." + attribute + " now copies " + is.node() + "." + source + ".",
            "Stored children lack the value until they are backfilled.");
      }
    }
    for (String attribute : ChangeCollector.union(totals.keySet(), is.totals().keySet())) {
      Lock.Total total = is.totals().get(attribute);
      String name = is.node() + "." + attribute;
      if (total == null) {
        changes.backfill(
            name
                + " is no longer a total of "
                + child
                + "."
                + is.attributes().get(is.attributes().size() - 1)
                + ".",
            "Older code still reads it as that, so deploy code that ignores it first. As a plain field, it keeps its last value.");
      } else if (!total.addsLike(totals.get(attribute))) {
        changes.backfill(
            name + " is now a total of " + child + ".",
            "Until a backfill has added the stored children it reads as absent, so declare it @Nullable or Optional meanwhile: if it is required, reading any "
                + is.node()
                + " is refused.");
      }
    }
  }
}
