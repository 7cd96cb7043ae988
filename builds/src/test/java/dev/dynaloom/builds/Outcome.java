package dev.dynaloom.builds;

import static org.assertj.core.api.Assertions.assertThat;

/** How a command ended. */
record Outcome(int exitCode, String output) {
  /** Asserts success, and returns the output. */
  String succeeds() {
    assertThat(exitCode).as(output).isZero();
    return output;
  }

  /** Asserts a failure without a stack trace, and returns the output. */
  String fails() {
    assertThat(exitCode).as(output).isNotZero();
    assertThat(output).doesNotContain("\tat ", "PluginExecutionException");
    return output;
  }
}
