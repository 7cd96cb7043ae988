package dev.dynaloom.processor.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import dev.dynaloom.processor.DynaloomProcessor;
import dev.dynaloom.processor.Models;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** Compiles models with the processor, and loads the result. */
final class Compiled {
  private Compiled() {}

  /** Accepts every change into the locks in the folder. */
  static ClassLoader accepting(Path locks, String... sources) {
    return compile(locks, "accept", sources);
  }

  /** Drops the old forms from them. */
  static ClassLoader finishing(Path locks, String... sources) {
    return compile(locks, "finish", sources);
  }

  private static ClassLoader compile(Path locks, String mode, String... sources) {
    Compilation compilation =
        Compiler.javac()
            .withProcessors(new DynaloomProcessor())
            .withOptions("-Adynaloom.dir=" + locks, "-Adynaloom.lock=" + mode)
            .compile(Models.files(sources));
    assertThat(compilation.errors()).isEmpty();
    Map<String, JavaFileObject> files = new HashMap<>();
    compilation.generatedFiles().forEach(file -> files.put(file.toUri().getPath(), file));
    return new ClassLoader(Compiled.class.getClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        JavaFileObject file =
            files.get(
                "/" + StandardLocation.CLASS_OUTPUT + "/" + name.replace('.', '/') + ".class");
        if (file == null) {
          throw new ClassNotFoundException(name);
        }
        try (InputStream in = file.openInputStream()) {
          byte[] bytes = in.readAllBytes();
          return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    };
  }
}
