package dev.dynaloom.tools.internal.build;

import dev.dynaloom.processor.internal.diagnostic.Problem;
import dev.dynaloom.processor.internal.diagnostic.Severity;

/** What can be wrong with a project's set-up. Explained in {@code docs/diagnostics/plugin.md}. */
public enum BuildProblem implements Problem {
  NO_RUNTIME(
      "DL601",
      "This project does not depend on Dynaloom. Add the dependency dev.dynaloom:dynaloom-runtime:%s in compile scope."),
  VERSION_MISMATCH(
      "DL602",
      "The plugin is version %s, but %s is version %s. Generated code runs only on the runtime of its own version: give both the same."),
  NO_COMPILER(
      "DL603",
      "The build is running on a Java runtime without a compiler (%s). Point JAVA_HOME to a JDK, 17 or later."),
  UNREADABLE_SOURCES("DL604", "The model cannot be read until these Java errors are fixed:\n%s\n"),
  NO_TABLE(
      "DL605",
      "No interface in %s is annotated with dev.dynaloom.Table. Add one that lists your entities, or %s."),
  ORPHANED_FILE(
      "DL606",
      "This module has no table called '%s', only %s. If the table was renamed, rename this file with it; if it is gone, delete the file."),
  UNREADABLE_FILE("DL607", "This file cannot be read: %s."),
  UNWRITABLE_FILE("DL608", "This file cannot be written: %s."),
  WOULD_OVERWRITE(
      "DL609",
      "This file exists and differs from what would be written, so nothing was written. Move it away, or choose another package."),
  UNRESOLVED_DEPENDENCIES("DL610", "The dependencies of %s cannot be resolved: %s"),
  BAD_PARAMETER("DL611", "%s"),
  UNUSABLE_BASE("DL612", "This cannot serve as the base branch's report: %s.");

  @SuppressWarnings("ImmutableEnumChecker") // A record of immutable parts.
  private final Definition definition;

  BuildProblem(String code, String text) {
    definition = new Definition(code, Severity.ERROR, text);
  }

  @Override
  public Definition definition() {
    return definition;
  }
}
