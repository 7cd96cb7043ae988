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

  private final String code;
  private final String text;

  ImportProblem(String code, String text) {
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

  BuildFailure in(String file, String argument) {
    return new BuildFailure(Diagnostic.of(this, Location.inFile(file, 0), argument).toString());
  }
}
