package dev.dynaloom.processor.internal.diagnostic;

/** Whether a problem stops the build. */
public enum Severity {
  WARNING,
  ERROR
}
