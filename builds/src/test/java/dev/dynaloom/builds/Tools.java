package dev.dynaloom.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;

/** Programs that {@code .ci/run} installs and names in environment variables. */
final class Tools {
  private Tools() {}

  static Path jdk25() {
    return named("DYNALOOM_JDK25");
  }

  static Path gradle() {
    return named("DYNALOOM_GRADLE");
  }

  /** Returns a file that this module's pom takes from Maven Central. */
  static Path fetched(String name) {
    Path path = Checkout.ROOT.resolve("builds/target/tools").resolve(name);
    assertThat(path).exists();
    return path;
  }

  private static Path named(String variable) {
    assertThat(System.getenv(variable))
        .as("The environment variable %s, which .ci/run sets", variable)
        .isNotBlank();
    return Path.of(System.getenv(variable));
  }
}
