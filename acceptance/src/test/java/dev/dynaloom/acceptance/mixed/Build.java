package dev.dynaloom.acceptance.mixed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.DynaloomProcessor;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** One revision, compiled by the real processor. */
record Build(Model model, ClassLoader classes) {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

  /** Shared, so that the class path is opened once and not for each build. */
  private static final StandardJavaFileManager FILES =
      JAVAC.getStandardFileManager(null, null, null);

  /** Accepts the model's changes into the lock that the revision before it left in the folder. */
  static Build of(Model model, Path folder) throws IOException {
    Path output = Files.createDirectories(folder.resolve("revision" + model.revision()));
    Path source = Files.writeString(output.resolve("Root.java"), model.source());
    FILES.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(output));
    StringWriter messages = new StringWriter();
    JavaCompiler.CompilationTask task =
        JAVAC.getTask(
            messages,
            FILES,
            null,
            List.of("-Adynaloom.dir=" + folder, "-Adynaloom.lock=accept"),
            null,
            FILES.getJavaFileObjects(source));
    task.setProcessors(List.of(new DynaloomProcessor()));
    assertThat(task.call()).as("revision %d builds:%n%s", model.revision(), messages).isTrue();
    return new Build(
        model,
        new URLClassLoader(new URL[] {output.toUri().toURL()}, Build.class.getClassLoader()));
  }

  Class<?> load(String simpleName) {
    try {
      return classes.loadClass(Model.PACKAGE + "." + simpleName);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
