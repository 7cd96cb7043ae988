package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.processor.internal.diagnostic.Problem;
import dev.dynaloom.processor.internal.diagnostic.Severity;

/** What can be wrong with a lock, or between it and the model. All of these are errors. */
public enum LockProblem implements Problem {
  DAMAGED(
      "DL401",
      "The lock file is damaged: %s. Restore it from version control. Delete it only if no table"
          + " holds data, as a new lock may choose other keys."),
  MERGE_CONFLICT(
      "DL402",
      "The lock file has an unresolved merge conflict. Take the side that is deployed, whole, and"
          + " build again: the other side's changes then come from the model."),
  NEWER_FORMAT(
      "DL403",
      "The lock file has format %s, and this version of Dynaloom reads format %s. Upgrade"
          + " Dynaloom."),
  MISSING("DL404", "There is no lock file %s. To create it, {updateLock}, and commit the file."),
  OUT_OF_DATE(
      "DL405", "The lock file lacks a change. %s %s To add it, {updateLock}, and commit the lock."),
  NEEDS_BACKFILL(
      "DL406",
      "This change needs a backfill. %s %s To accept it, {acceptChange}, and call"
          + " migrate().run(...) when it is deployed."),
  BREAKS_DATA(
      "DL407", "This change breaks stored data. %s %s To go ahead all the same, {acceptChange}.");

  @SuppressWarnings("ImmutableEnumChecker") // A record of immutable parts.
  private final Definition definition;

  LockProblem(String code, String text) {
    definition = new Definition(code, Severity.ERROR, text);
  }

  @Override
  public Definition definition() {
    return definition;
  }
}
