package dev.dynaloom.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** Sources and class files on disk, for builds that an in-memory compilation cannot imitate. */
final class Workspace {
  static final String DYNALOOM = DynaloomProcessor.class.getName();
  static final String LOMBOK = "lombok.launch.AnnotationProcessorHider$AnnotationProcessor";

  private final Path folder;
  private int builds;

  Workspace(Path folder) {
    this.folder = folder;
  }

  /** What one run of a compiler left. {@code generated} holds its sources and its lock. */
  record Build(boolean succeeded, String log, Path classes, SortedMap<String, String> generated) {
    Build successful() {
      assertThat(succeeded).as(log).isTrue();
      return this;
    }
  }

  enum Tool {
    JAVAC,
    ECJ
  }

  /** Compiles sources, as {@link Models#file} completes them, into a fresh folder. */
  Build compile(Tool tool, List<String> processors, List<Path> classPath, String... sources)
      throws IOException {
    return run(
        tool,
        processors.isEmpty()
            ? List.of("-proc:none")
            : List.of("-processor", String.join(",", processors)),
        classPath,
        sources);
  }

  /** Runs our processor under javac, and compiles nothing. */
  Build processOnly(List<Path> classPath, String... sources) throws IOException {
    return run(Tool.JAVAC, List.of("-proc:only", "-processor", DYNALOOM), classPath, sources);
  }

  private Build run(Tool tool, List<String> options, List<Path> classPath, String... sources)
      throws IOException {
    Path root = folder.resolve("build " + ++builds);
    Path classes = Files.createDirectories(root.resolve("classes"));
    Path generated = Files.createDirectories(root.resolve("generated"));
    String path =
        Stream.concat(
                classPath.stream().map(Path::toString),
                Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator)))
            .filter(entry -> !entry.isEmpty() && Files.exists(Path.of(entry)))
            .collect(Collectors.joining(File.pathSeparator));
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-source",
                "17",
                "-target",
                "17",
                "-encoding",
                "UTF-8",
                "-g",
                "-cp",
                path,
                "-d",
                classes.toString(),
                "-s",
                generated.toString()));
    arguments.addAll(options);
    arguments.add("-Adynaloom.dir=" + generated);
    for (JavaFileObject source : Models.files(sources)) {
      Path file = root.resolve("src").resolve(source.getName());
      Files.createDirectories(file.getParent());
      arguments.add(Files.writeString(file, source.getCharContent(true)).toString());
    }
    StringWriter log = new StringWriter();
    PrintWriter out = new PrintWriter(log, true);
    String[] all = arguments.toArray(String[]::new);
    boolean succeeded =
        tool == Tool.ECJ
            ? BatchCompiler.compile(all, out, out, null)
            : java.util.spi.ToolProvider.findFirst("javac").orElseThrow().run(out, out, all) == 0;
    return new Build(succeeded, log.toString(), classes, texts(generated));
  }

  private static SortedMap<String, String> texts(Path root) throws IOException {
    SortedMap<String, String> texts = new TreeMap<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        texts.put(file.getFileName().toString(), Files.readString(file));
      }
    }
    return texts;
  }
}
