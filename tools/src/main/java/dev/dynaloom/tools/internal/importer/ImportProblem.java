package dev.dynaloom.tools.internal.importer;

import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.diagnostic.Problem;
import dev.dynaloom.processor.internal.diagnostic.Severity;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.tools.internal.build.BuildFailure;

/** Why a model cannot be imported. */
public enum ImportProblem implements Problem {
  NOT_JSON("DL520", "This is not valid JSON: %s."),
  NOT_A_MODEL("DL521", "This is not a NoSQL Workbench model that can be imported: %s."),
  BAD_PACKAGE("DL522", "'%s' is not the name of a Java package."),
  NOT_AN_EXPORT("DL523", "These are not rows of a table in DynamoDB's JSON: %s."),
  NOT_A_DESCRIPTION("DL524", "This does not describe a table's keys: %s.");

  @SuppressWarnings("ImmutableEnumChecker") // A record of immutable parts.
  private final Definition definition;

  ImportProblem(String code, String text) {
    definition = new Definition(code, Severity.ERROR, text);
  }

  @Override
  public Definition definition() {
    return definition;
  }

  BuildFailure in(String file, int line, String argument) {
    return new BuildFailure(
        Diagnostic.of(this, Location.inFile(file, line), Wording.printable(argument)).toString());
  }
}
