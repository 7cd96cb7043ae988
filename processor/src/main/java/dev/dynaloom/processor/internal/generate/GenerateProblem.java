package dev.dynaloom.processor.internal.generate;

import dev.dynaloom.processor.internal.diagnostic.Problem;
import dev.dynaloom.processor.internal.diagnostic.Severity;

/** What keeps a model from giving Java that compiles. All of these are errors. */
public enum GenerateProblem implements Problem {
  CLASS_CLASH("DL180", "The class %s would be generated for %s, but %s has that name. Rename %s."),
  MEMBER_CLASH("DL181", "%s would get the method %s for %s, but %s has that name. Rename %s."),
  TOO_MANY_COMPONENTS("DL182", "The record %s would need %s components, and Java allows %s. %s.");

  @SuppressWarnings("ImmutableEnumChecker") // A record of immutable parts.
  private final Definition definition;

  GenerateProblem(String code, String text) {
    definition = new Definition(code, Severity.ERROR, text);
  }

  @Override
  public Definition definition() {
    return definition;
  }
}
