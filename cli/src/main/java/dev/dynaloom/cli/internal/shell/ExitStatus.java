package dev.dynaloom.cli.internal.shell;

/** How a command ended. A failure is 1, as it is when Java itself cannot start. */
public enum ExitStatus {
  CLEAN(0),
  FAILURE(1),
  FINDINGS(2),
  /** What a shell reports after Ctrl-C. */
  STOPPED(130);

  private final int code;

  ExitStatus(int code) {
    this.code = code;
  }

  public static ExitStatus cleanIf(boolean isClean) {
    return isClean ? CLEAN : FINDINGS;
  }

  public int code() {
    return code;
  }
}
