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
      "DL407", "This change breaks stored data. %s %s To go ahead all the same, {acceptChange}."),
  UPGRADE_NOT_FINISHED(
      "DL408",
      "%s no longer declares %s, which is not finished. Once every table has been migrated with it, {finish}, with no other change. Until then, put its @UpgradedBy back."),
  NOT_AS_STORED(
      "DL409",
      "%s must describe the fields exactly as they are stored, but for %s it has %s, and the lock has %s."),
  RESULT_EXISTS(
      "DL410",
      "%s computes %s.%s, which rows already store and older code still writes. Name it in both records to make it an input, or give the computed field a new name."),
  UPGRADE_CHANGED(
      "DL411",
      "%s now reads %s, but rows are being written by %s. Change it back, and finish it before the next upgrade of those fields."),
  INPUT_NOT_STORED(
      "DL413",
      "%s reads %s.%s, a copy or a total that stored rows do not have yet. Add that field and migrate first, then add the upgrade."),
  TENANT_CHANGED(
      "DL412",
      "%s. That moves every key of its rows, which cannot happen in place. Declare a type with another stored name, or a new table, and load the data into it. If no table holds data, delete the lock.");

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
