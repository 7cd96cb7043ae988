package dev.dynaloom.acceptance.mixed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** One revision, compiled by the real processor. */
record Build(Model model, Toolchain toolchain, ClassLoader classes) {
  static Build of(Model model, Path folder) throws IOException {
    return of(model, folder, Toolchain.CURRENT);
  }

  /** Accepts the model's changes into the lock that the revision before it left in the folder. */
  static Build of(Model model, Path folder, Toolchain toolchain) throws IOException {
    Path source = write(model, folder.resolve("revision" + model.revision()));
    Toolchain.Outcome outcome =
        toolchain.compile(source, options(folder, model.finishes() ? "finish" : "accept"));
    assertThat(outcome.succeeded())
        .as("revision %d builds:%n%s", model.revision(), outcome.messages())
        .isTrue();
    return new Build(model, toolchain, toolchain.loaderOf(source.getParent()));
  }

  /** What the build says of the model's changes before anyone accepts them. */
  static String objectionsTo(Model model, Path folder) throws IOException {
    Path source = write(model, folder.resolve("unaccepted" + model.revision()));
    return Toolchain.CURRENT.compile(source, options(folder, "generate")).messages();
  }

  private static Path write(Model model, Path output) throws IOException {
    return Files.writeString(Files.createDirectories(output).resolve("Root.java"), model.source());
  }

  private static List<String> options(Path folder, String lock) {
    return List.of("-Adynaloom.dir=" + folder, "-Adynaloom.lock=" + lock);
  }

  Class<?> load(String simpleName) {
    return Reflect.load(classes, Model.PACKAGE + "." + simpleName);
  }
}
