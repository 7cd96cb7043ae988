package dev.dynaloom.tools.internal.importer;

import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.diagnostic.Problem;
import dev.dynaloom.processor.internal.diagnostic.Severity;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.tools.internal.build.BuildFailure;

/** Why a model cannot be imported. */
public enum ImportProblem implements Problem {
  NOT_JSON("DL520", "The model is not valid JSON: %s."),
  NOT_A_MODEL("DL521", "This is not a NoSQL Workbench model that can be imported: %s."),
  BAD_PACKAGE("DL522", "'%s' is not the name of a Java package.");

  @SuppressWarnings("ImmutableEnumChecker") // A record of immutable parts.
  private final Definition definition;

  ImportProblem(String code, String text) {
    definition = new Definition(code, Severity.ERROR, text);
  }

  @Override
  public Definition definition() {
    return definition;
  }

  BuildFailure in(String file, String argument) {
    return new BuildFailure(Diagnostic.of(this, Location.inFile(file, 0), argument).toString());
  }
}
