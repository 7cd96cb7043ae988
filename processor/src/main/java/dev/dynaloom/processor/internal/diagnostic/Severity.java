package dev.dynaloom.processor.internal.diagnostic;

/** Whether a problem stops the build. */
public enum Severity {
  /** Something to know about a sound model. No setting makes it an error. */
  NOTE,
  WARNING,
  ERROR
}
