package dev.dynaloom.maven.internal.build;

import dev.dynaloom.processor.internal.diagnostic.Problem;
import dev.dynaloom.processor.internal.diagnostic.Severity;

/** What can be wrong with a project's set-up. Explained in {@code docs/diagnostics/plugin.md}. */
public enum PluginProblem implements Problem {
  NO_RUNTIME(
      "DL601",
      "This project does not depend on Dynaloom. Add the dependency dev.dynaloom:dynaloom-runtime:%s in compile scope."),
  VERSION_MISMATCH(
      "DL602",
      "The plugin is version %s, but %s is version %s. Generated code runs only on the runtime of its own version: give both the same."),
  NO_COMPILER(
      "DL603",
      "Maven is running on a Java runtime without a compiler (%s). Point JAVA_HOME to a JDK, 17 or later."),
  UNREADABLE_SOURCES("DL604", "The model cannot be read until the Java errors above are fixed."),
  NO_TABLE(
      "DL605",
      "No interface in %s is annotated with dev.dynaloom.Table. Add one that lists your entities, or set dynaloom.skip in this module."),
  LOCK_OUT_OF_DATE("DL606", "The lock file %s. Run `mvn generate-sources` and commit the file."),
  ORPHANED_FILE(
      "DL607",
      "This module has no table called '%s'.%s If the table was renamed, rename this file with it; if it is gone, delete the file."),
  UNREADABLE_FILE("DL608", "This file cannot be read: %s."),
  UNWRITABLE_FILE("DL609", "This file cannot be written: %s."),
  WOULD_OVERWRITE(
      "DL610",
      "This file exists and differs from what would be written, so nothing was written. Move it away, or choose another package."),
  UNRESOLVED_DEPENDENCIES("DL611", "The dependencies of %s cannot be resolved: %s"),
  BAD_PARAMETER("DL612", "%s");

  private final String code;
  private final String text;

  PluginProblem(String code, String text) {
    this.code = code;
    this.text = text;
  }

  @Override
  public String code() {
    return code;
  }

  @Override
  public Severity severity() {
    return Severity.ERROR;
  }

  @Override
  public String text() {
    return text;
  }
}
