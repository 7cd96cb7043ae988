package dev.dynaloom.processor;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Runs javac with the processor, as a build without the plugin does. */
final class Builds {
  private Builds() {}

  static Compiler javac(Path lockFolder, String... options) {
    return Compiler.javac()
        .withProcessors(new DynaloomProcessor())
        .withOptions(
            Stream.concat(Stream.of("-Adynaloom.dir=" + lockFolder), Stream.of(options)).toList());
  }

  /** Our own diagnostics, without javac's. */
  static List<Diagnostic<? extends JavaFileObject>> ours(Compilation compilation) {
    return compilation.diagnostics().stream().filter(each -> text(each).startsWith("[DL")).toList();
  }

  static List<String> codes(Compilation compilation) {
    return ours(compilation).stream()
        .map(each -> text(each).substring(1, "[DL000".length()))
        .toList();
  }

  static String text(Diagnostic<?> diagnostic) {
    return diagnostic.getMessage(Locale.ROOT);
  }

  /** The generated sources, by path below the output folder. */
  static SortedMap<String, String> generated(Compilation compilation) throws IOException {
    SortedMap<String, String> sources = new TreeMap<>();
    for (JavaFileObject file : compilation.generatedSourceFiles()) {
      sources.put(
          file.getName().replace("/SOURCE_OUTPUT/", ""), file.getCharContent(true).toString());
    }
    return sources;
  }
}
