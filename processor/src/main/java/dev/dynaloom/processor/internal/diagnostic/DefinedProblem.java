package dev.dynaloom.processor.internal.diagnostic;

/** A problem that answers from its definition, so that an enum need not repeat the accessors. */
public interface DefinedProblem extends Problem {
  /** A problem as plain data. */
  record Definition(String code, Severity severity, String text) {}

  Definition definition();

  @Override
  default String code() {
    return definition().code();
  }

  @Override
  default Severity severity() {
    return definition().severity();
  }

  @Override
  default String text() {
    return definition().text();
  }
}
