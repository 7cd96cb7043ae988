package dev.dynaloom.processor.internal.pipeline;

import dev.dynaloom.processor.internal.diagnostic.Problem;
import dev.dynaloom.processor.internal.diagnostic.Severity;

/** What can go wrong around the stages. */
public enum PipelineProblem implements Problem {
  NO_FOLDER(
      "DL170",
      "The processor needs the folder of the lock file, so that no build can quietly derive other keys. Use dynaloom-maven-plugin, or pass -Adynaloom.dir=<folder>."),
  BAD_OPTION("DL171", "The option -A%s=%s is wrong: %s."),
  FILE_FAILED("DL172", "Cannot %s: %s."),
  SAME_TABLE(
      "DL173",
      "%s and %s both declare table '%s', and would share its lock file. Rename one table, or list all entities in one root."),
  CRASHED(
      "DL174",
      "Dynaloom failed on this model, which is a bug in Dynaloom. Please report it with the model and this text: %s"),
  STALE_RECORD(
      "DL175",
      Severity.WARNING,
      "The record %s from an earlier build is on the class path, and javac 17 crashes when a processor generates such a record again. Delete the old class files first, take the output folder off the class path, or use a newer JDK.");

  @SuppressWarnings("ImmutableEnumChecker") // A record of immutable parts.
  private final Definition definition;

  PipelineProblem(String code, String text) {
    this(code, Severity.ERROR, text);
  }

  PipelineProblem(String code, Severity severity, String text) {
    definition = new Definition(code, severity, text);
  }

  @Override
  public Definition definition() {
    return definition;
  }
}
