package dev.dynaloom.processor.internal.generate;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.processor.Models;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.LockFile;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.Plan;
import dev.dynaloom.processor.internal.plan.Planner;
import dev.dynaloom.runtime.internal.schema.Schema;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** A model's sources, with the plan and the code that they give. */
record Generated(
    List<String> inputs, TableModel model, Plan plan, SortedMap<String, String> sources) {
  static Generated from(String... inputs) {
    TableModel model = Models.read(inputs);
    Diagnostics diagnostics = new Diagnostics();
    NameClashes.check(model, Set.of(), diagnostics);
    Optional<Plan> plan = Planner.plan(model, LockFile.absent(model.name()), diagnostics);
    assertThat(diagnostics.all()).noneMatch(diagnostic -> diagnostic.isError());
    return new Generated(
        List.of(inputs),
        model,
        plan.orElseThrow(),
        Generator.generate(model, plan.orElseThrow(), Set.of()));
  }

  /** Compiles the model, its generated code and any further sources, with every warning on. */
  Compilation compile(String... more) {
    List<JavaFileObject> files =
        new ArrayList<>(
            Models.files(Stream.concat(inputs.stream(), Stream.of(more)).toArray(String[]::new)));
    sources.forEach((name, text) -> files.add(JavaFileObjects.forSourceString(name, text)));
    // The tests' own models keep several classes in a file.
    return Compiler.javac()
        .withOptions(
            "-proc:none",
            "-Xlint:all,-auxiliaryclass,-classfile,-path",
            "-Xdoclint:all,-missing",
            "-Werror")
        .compile(files);
  }

  /** Checks that the code compiles without a warning, loads, and holds the layout of the plan. */
  void assertSound() throws ReflectiveOperationException {
    Compilation compilation = compile();
    assertThat(compilation.diagnostics()).isEmpty();
    assertThat(layoutIn(compilation)).isEqualTo(plan.layout());
  }

  private Layout layoutIn(Compilation compilation) throws ReflectiveOperationException {
    ClassLoader loader =
        new ClassLoader(getClass().getClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            JavaFileObject file =
                compilation
                    .generatedFile(StandardLocation.CLASS_OUTPUT, name.replace('.', '/') + ".class")
                    .orElseThrow(() -> new ClassNotFoundException(name));
            try (InputStream in = file.openInputStream()) {
              byte[] bytes = in.readAllBytes();
              return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          }
        };
    Field schema =
        loader.loadClass(new Names(model).layout().reflectionName()).getDeclaredField("SCHEMA");
    schema.setAccessible(true);
    return ((Schema) schema.get(null)).layout();
  }
}
