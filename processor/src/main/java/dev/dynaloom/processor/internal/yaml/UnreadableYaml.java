package dev.dynaloom.processor.internal.yaml;

import org.jspecify.annotations.Nullable;

/** Why a text gave no tree. Each kind of file puts this in its own words. */
public final class UnreadableYaml extends Exception {
  private static final long serialVersionUID = 1L;

  /** What is wrong. */
  public enum Kind {
    SYNTAX,
    CHARACTER,
    NESTING,
    SIZE
  }

  public final Kind kind;

  /** What was being read, or the character that is not allowed. */
  public final @Nullable String context;

  /** The lines of the problem and of its context: from 1, or 0 if there is none. */
  public final int line;

  public final int contextLine;

  UnreadableYaml(Kind kind, String problem, int line, @Nullable String context, int contextLine) {
    super(problem);
    this.kind = kind;
    this.line = line;
    this.context = context;
    this.contextLine = contextLine;
  }
}
