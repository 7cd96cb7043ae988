package dev.dynaloom.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.diagnostic.Problem;
import dev.dynaloom.processor.internal.diagnostic.Remedies;
import dev.dynaloom.processor.internal.diagnostic.Severity;
import dev.dynaloom.processor.internal.model.Location;
import org.junit.jupiter.api.Test;

class RemediesTest {

  @Test
  void theHostsWordsFillTheTemplateAndNeverTheUsersText() {
    assertThat(messageFrom(new Diagnostics(false, new Remedies("run %LOOM%", "press OK", "wait"))))
        .isEqualTo("Key User#{acceptChange}: run %LOOM%, or press OK.");
  }

  @Test
  void withoutAHostTheyAreTheCompilersOptions() {
    assertThat(messageFrom(new Diagnostics()))
        .contains("-Adynaloom.lock=generate", "-Adynaloom.lock=accept");
  }

  private static String messageFrom(Diagnostics diagnostics) {
    Problem problem =
        () ->
            new Problem.Definition(
                "DL000", Severity.ERROR, "Key %s: {updateLock}, or {acceptChange}.");
    diagnostics.report(problem, Location.NONE, "User#{acceptChange}");
    return diagnostics.all().get(0).message();
  }
}
