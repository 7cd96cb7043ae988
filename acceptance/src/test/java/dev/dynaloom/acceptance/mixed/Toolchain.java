package dev.dynaloom.acceptance.mixed;

import dev.dynaloom.processor.DynaloomProcessor;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** A release of Dynaloom: the processor that builds a model, and the runtime that it then calls. */
final class Toolchain {
  static final Toolchain CURRENT = new Toolchain();

  /** Release 0.1.0, from its own jars. It shares the SDK with the tests, and nothing else. */
  static final Toolchain FIRST_RELEASE = new Toolchain("core", "runtime", "processor");

  /** What javac said, and whether it succeeded. */
  record Outcome(boolean succeeded, String messages) {}

  private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();

  /** Kept, so that the class path is opened once and not for each build. */
  private final StandardJavaFileManager files = javac.getStandardFileManager(null, null, null);

  private final List<Path> classPath = new ArrayList<>();
  private final ClassLoader classes;

  private Toolchain(String... modules) {
    URL[] jars =
        Stream.of(modules)
            .map(
                module ->
                    Toolchain.class.getResource("/first-release/dynaloom-" + module + "-0.1.0.jar"))
            .toArray(URL[]::new);
    Stream.of(jars).map(jar -> Path.of(URI.create(jar.toString()))).forEach(classPath::add);
    files.getLocationAsPaths(StandardLocation.CLASS_PATH).forEach(classPath::add);
    classes =
        jars.length == 0
            ? Toolchain.class.getClassLoader()
            : new URLClassLoader(jars, new WithoutDynaloom());
  }

  /** Compiles a source file into its own folder. */
  Outcome compile(Path source, List<String> options) throws IOException {
    if (!files.hasLocation(StandardLocation.CLASS_OUTPUT)) {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
    }
    files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(source.getParent()));
    StringWriter messages = new StringWriter();
    JavaCompiler.CompilationTask task =
        javac.getTask(messages, files, null, options, null, files.getJavaFileObjects(source));
    task.setProcessors(
        List.of((Processor) Reflect.construct(own(DynaloomProcessor.class), List.of())));
    return new Outcome(task.call(), messages.toString());
  }

  ClassLoader loaderOf(Path output) throws IOException {
    return new URLClassLoader(new URL[] {output.toUri().toURL()}, classes);
  }

  /** This release's class of that name. */
  Class<?> own(Class<?> current) {
    return Reflect.load(classes, current.getName());
  }

  private static final class WithoutDynaloom extends ClassLoader {
    WithoutDynaloom() {
      super(Toolchain.class.getClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (name.startsWith("dev.dynaloom.")) {
        throw new ClassNotFoundException(name);
      }
      return super.loadClass(name, resolve);
    }
  }
}
